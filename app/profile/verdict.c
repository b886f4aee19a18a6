// What the figures mean.
#include "app/profile/profile.h"

#include "app/run/cost_split.h"

static CostSplit split_of(const Timing *timing) {
  double medians[STAGE_COUNT];
  for (int stage = 0; stage < STAGE_COUNT; stage++)
    medians[stage] = timing->stages[stage].median;
  return cost_split(medians);
}

double timing_stage_sum(const Timing *timing) { return split_of(timing).total_seconds; }

char *timing_verdict(const Timing *timing) {
  CostSplit split = split_of(timing);
  const char *bound = split.raster >= fmax(split.compute, split.moving) ? "raster"
                      : split.compute >= split.moving                   ? "compute"
                                                                        : "transfer";
  return text_printed(
      "%s-bound: %.0f%% of a generation is rasterizing, %.0f%% computing and %.0f%% moving data.",
      bound, 100 * split.raster, 100 * split.compute, 100 * split.moving);
}

char *route_verdict(const Timing *hybrid, const Timing *variant) {
  return text_printed(
      "%s takes %.2f times as long as %s, and moves %.1f MB over the bus in a generation.",
      variant->type->name, variant->untimed_seconds / hybrid->untimed_seconds, hybrid->type->name,
      variant->bytes_over_bus / 1e6);
}

// Whoever was too slow to be measured has lost, unless both were.
static bool is_measured(const Axis *axis, int point, int runner, int rival) {
  return axis->rates[point][runner].bare > 0 || axis->rates[point][rival].bare > 0;
}

static bool is_ahead(const Axis *axis, int point, int runner, int rival, bool whole) {
  Rate ours = axis->rates[point][runner], theirs = axis->rates[point][rival];
  return whole ? ours.whole > theirs.whole : ours.bare > theirs.bare;
}

int crossover_point(const Axis *axis, int runner, int rival, bool whole) {
  int from = -1;
  for (int point = 0; point < AXIS_POINTS && is_measured(axis, point, runner, rival); point++)
    from = !is_ahead(axis, point, runner, rival, whole) ? -1 : from < 0 ? point : from;
  return from;
}

char *crossover_verdict(const Axis *axis, int runner, int rival, bool whole) {
  int point = crossover_point(axis, runner, rival, whole);
  if (point >= 0)
    return text_printed("%s %d %s", point == 0 ? "already at" : "from", axis->values[point],
                        axis->unit);
  for (point = AXIS_POINTS - 1; point >= 0; point--)
    if (is_ahead(axis, point, runner, rival, whole))
      return text_printed("only up to %d %s", axis->values[point], axis->unit);
  return text_printed("never");
}
