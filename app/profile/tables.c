#include "app/profile/tables.h"

#include <stdlib.h>

char *engine_label(const char *name, bool is_software) {
  return text_printed("%s%s", name, is_software ? " (software)" : "");
}

char *figure(double value) {
  if (value >= 999.5e6)
    return text_printed("%.3g G", value / 1e9);
  if (value >= 999.5e3)
    return text_printed("%.3g M", value / 1e6);
  return value >= 100 ? text_printed("%.0f", value)
                      : text_printed("%.3g", round(value * 1e4) / 1e4);
}

static char *spread_text(Spread spread) {
  if (spread.high == 0)
    return text_printed("-");
  char *median = figure(1e3 * spread.median);
  char *text = text_printed("%s ±%2.0f%%", median,
                            50 * (spread.high - spread.low) / fmax(spread.median, 1e-12));
  free(median);
  return text;
}

static const char *const total_names[] = {
    "generation, ms",  "stages' share of it", "untimed generation, ms", "genomes a second",
    "pixels a second", "bytes over the bus",  "memory, bytes a second", "score's share of it"};
enum { TOTAL_COUNT = sizeof total_names / sizeof total_names[0] };

static void add_column(Paths *column, const Timing *timing) {
  paths_add(column, engine_label(timing->type->name, timing->device.is_software));
  for (int stage = 0; stage < STAGE_COUNT; stage++)
    paths_add(column, spread_text(timing->stages[stage]));
  paths_add(column, spread_text(timing->generation));
  paths_add(column,
            text_printed("%.0f%%", 100 * timing_stage_sum(timing) / timing->generation.median));
  paths_add(column, figure(1e3 * timing->untimed_seconds));
  paths_add(column, figure(timing->genomes_per_second));
  paths_add(column, figure(timing->pixels_per_second));
  paths_add(column, figure(timing->bytes_over_bus));
  paths_add(column, figure(timing->bandwidth));
  paths_add(column, text_printed("%.0f%%", 100 * timing->score_share));
}

Grid grid_of_stages(const Profile *profile) {
  enum { ROWS = 1 + STAGE_COUNT + TOTAL_COUNT };
  Paths columns = {0};
  paths_add(&columns, text_printed("median ± quartiles"));
  for (int stage = 0; stage < STAGE_COUNT; stage++)
    paths_add(&columns, text_printed("%s, ms", stage_name((Stage)stage)));
  for (int total = 0; total < TOTAL_COUNT; total++)
    paths_add(&columns, text_printed("%s", total_names[total]));
  for (int index = 0; index < profile->timing_count; index++)
    if (profile->timings[index].measured)
      add_column(&columns, &profile->timings[index]);
  Grid grid = {.columns = columns.count / ROWS};
  for (int row = 0; row < ROWS; row++)
    for (int column = 0; column < grid.columns; column++)
      GRID_ADD(&grid, "%s", columns.paths[column * ROWS + row]);
  paths_destroy(&columns);
  return grid;
}

Grid grid_of_devices(const Profile *profile) {
  Grid grid = grid_with(2, (const char *[]){"engine", "device and driver"});
  for (const Timing *timing = profile->timings; timing < profile->timings + profile->timing_count;
       timing++) {
    if (timing->is_variant && (timing->measured || !profile->timings[0].measured))
      continue;
    GRID_ADD(&grid, "%s", timing->type->name);
    if (timing->measured)
      GRID_ADD(&grid, "%s; %s%s", timing->device.name, timing->device.driver,
               timing->device.is_software ? "; software, so no GPU's figures" : "");
    else
      GRID_ADD(&grid, "not measured: %s", timing->reason.message);
  }
  return grid;
}

// The error that a run had reached by then, or "-".
static char *error_at(const Curve *curve, double seconds) {
  int point = curve->count - 1;
  while (point >= 0 && curve->seconds[point] > seconds)
    point--;
  return point < 0 ? text_printed("-") : text_printed("%.2f", curve->rmse[point]);
}

Grid grid_of_curves(const Profile *profile) {
  Grid grid = grid_with(6, (const char *[]){"a real run", "mutation", "rmse at 0.1 s", "at its end",
                                            "seconds", "evaluations a second"});
  for (const Curve *curve = profile->curves; curve < profile->curves + profile->curve_count;
       curve++) {
    paths_add(&grid.cells, engine_label(curve->engine, curve->is_software));
    GRID_ADD(&grid, "%s", mutation_name((int)curve->mutation));
    paths_add(&grid.cells, error_at(curve, 0.1));
    paths_add(&grid.cells, error_at(curve, INFINITY));
    GRID_ADD(&grid, "%.2f", curve->seconds[curve->count - 1]);
    paths_add(&grid.cells, figure(curve->evaluations_per_second));
  }
  return grid;
}

Grid grid_of_axis(const Profile *profile, const Axis *axis) {
  Grid grid = {.columns = 1 + AXIS_POINTS};
  GRID_ADD(&grid, "children a second, by %s", axis->name);
  for (int point = 0; point < AXIS_POINTS; point++)
    GRID_ADD(&grid, "%d", axis->values[point]);
  for (int runner = 0; runner < profile->runner_count; runner++) {
    GRID_ADD(&grid, "%s", profile->runners[runner].name);
    for (int point = 0; point < AXIS_POINTS; point++) {
      double rate = axis->rates[point][runner].bare;
      paths_add(&grid.cells, rate > 0 ? figure(rate) : text_printed("too slow"));
    }
  }
  return grid;
}

Grid grid_of_crossovers(const Profile *profile) {
  Grid grid =
      grid_with(3 + AXIS_COUNT, (const char *[]){"engine", "overtakes", "start-up and transfers",
                                                 "by size", "by shapes", "by population"});
  for (int runner = FIRST_GPU_RUNNER; runner < profile->runner_count; runner++)
    for (int rival = ONE_THREAD; rival <= ALL_THREADS; rival++)
      for (int whole = 0; whole < 2; whole++) {
        GRID_ADD(&grid, "%s", profile->runners[runner].name);
        GRID_ADD(&grid, "%s", profile->runners[rival].name);
        GRID_ADD(&grid, "%s", whole ? "counted" : "left out");
        for (int axis = 0; axis < AXIS_COUNT; axis++)
          paths_add(&grid.cells, crossover_verdict(&profile->axes[axis], runner, rival, whole));
      }
  return grid;
}

char *profile_workload(const Profile *profile) {
  return text_printed(
      "%s at %dx%d: %d shapes, overdraw %.1f, %s mutation, %d children and their parent",
      profile->input, profile->size.width, profile->size.height, profile->shapes, profile->overdraw,
      mutation_name((int)profile->mutation), profile->children);
}

Paths profile_verdicts(const Profile *profile) {
  Paths verdicts = {0};
  const Timing *hybrid = &profile->timings[0];
  for (const Timing *timing = hybrid; timing < hybrid + profile->timing_count; timing++)
    if (timing->measured && !timing->is_variant) {
      char *label = engine_label(timing->type->name, timing->device.is_software),
           *verdict = timing_verdict(timing);
      paths_add(&verdicts, text_printed("%s is %s", label, verdict));
      free(verdict);
      free(label);
    } else if (timing->measured && hybrid->measured) {
      paths_add(&verdicts, route_verdict(hybrid, timing));
    }
  return verdicts;
}
