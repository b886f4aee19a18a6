// The profile, for a terminal.
#include <stdlib.h>

#include "app/profile/tables.h"

enum { BAR_WIDTH = 60, MOST_COLUMNS = 8 };

// A letter for each stage.
static const char stage_marks[STAGE_COUNT + 1] = "mRcpSxt";

// In characters, for UTF-8.
static int text_width(const char *text) {
  int width = 0;
  for (; *text; text++)
    width += (*text & 0xc0) != 0x80;
  return width;
}

// The first `words` columns are aligned to the left. Destroys the grid.
static void print_grid(FILE *stream, Grid grid, int words) {
  int widths[MOST_COLUMNS] = {0};
  for (int cell = 0; cell < grid.cells.count; cell++)
    widths[cell % grid.columns] =
        max_int(widths[cell % grid.columns], text_width(grid.cells.paths[cell]));
  fputc('\n', stream);
  for (int cell = 0; cell < grid.cells.count; cell++) {
    const char *text = grid.cells.paths[cell];
    int column = cell % grid.columns, gap = widths[column] - text_width(text);
    bool is_last = column == grid.columns - 1;
    fprintf(stream, "%*s%s%*s", column < words ? 0 : gap, "", text,
            is_last ? 0 : 2 + (column < words ? gap : 0), "");
    if (is_last)
      fputc('\n', stream);
  }
  paths_destroy(&grid.cells);
}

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
  print_grid(stream, grid_of_devices(profile), 2);
  print_grid(stream, grid_of_stages(profile), 1);
  print_bars(stream, profile);
  Paths verdicts = profile_verdicts(profile);
  for (int index = 0; index < verdicts.count; index++)
    fprintf(stream, "%s\n", verdicts.paths[index]);
  paths_destroy(&verdicts);
  print_grid(stream, grid_of_curves(profile), 2);
  for (int axis = 0; profile->runner_count > 0 && axis < AXIS_COUNT; axis++)
    print_grid(stream, grid_of_axis(profile, &profile->axes[axis]), 1);
  if (profile->runner_count > FIRST_GPU_RUNNER)
    print_grid(stream, grid_of_crossovers(profile), MOST_COLUMNS);
  return true;
}
