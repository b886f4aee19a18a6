// The profile, for a terminal.
#include <stdlib.h>

#include "app/profile/tables.h"

enum { BAR_WIDTH = 60 };

// A letter for each stage.
static const char stage_marks[STAGE_COUNT + 1] = "mRcpSxt";

static void print_bar(FILE *stream, const Timing *timing) {
  fprintf(stream, "%-16s|", timing->type->name);
  double before = 0;
  for (int stage = 0, drawn = 0; stage < STAGE_COUNT; stage++) {
    before += timing->stages[stage].median;
    for (; drawn < lround(BAR_WIDTH * before / timing_stage_sum(timing)); drawn++)
      fputc(stage_marks[stage], stream);
  }
  fputs("|\n", stream);
}

static void print_bars(FILE *stream, const Profile *profile) {
  fputc('\n', stream);
  for (int index = 0; index < profile->timing_count; index++)
    if (profile->timings[index].measured)
      print_bar(stream, &profile->timings[index]);
  for (int stage = 0; stage < STAGE_COUNT; stage++)
    fprintf(stream, "%s%c %s", stage ? "  " : "", stage_marks[stage], stage_name((Stage)stage));
  fputs("\n\n", stream);
}

bool profile_write_text(FILE *stream, const void *content, Error *error) {
  (void)error;
  const Profile *profile = content;
  char *workload = profile_workload(profile);
  fprintf(stream, "%s\n", workload);
  free(workload);
  grid_print(stream, grid_of_devices(profile), 2);
  grid_print(stream, grid_of_stages(profile), 1);
  print_bars(stream, profile);
  Paths verdicts = profile_verdicts(profile);
  for (int index = 0; index < verdicts.count; index++)
    fprintf(stream, "%s\n", verdicts.paths[index]);
  paths_destroy(&verdicts);
  grid_print(stream, grid_of_curves(profile), 2);
  for (int axis = 0; profile->runner_count > 0 && axis < AXIS_COUNT; axis++)
    grid_print(stream, grid_of_axis(profile, &profile->axes[axis]), 1);
  if (profile->runner_count > FIRST_GPU_RUNNER)
    grid_print(stream, grid_of_crossovers(profile), GRID_MOST_COLUMNS);
  return true;
}
