// Times one engine's stages.
#include <omp.h>
#include <stdlib.h>

#include "app/profile/profile.h"
#include "core/audit.h"

static const double TIMING_SECONDS = 0.6;
enum { LEAST_GENERATIONS = 3, MOST_GENERATIONS = 1024 };

static int by_value(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static Spread spread_of(double *samples, int count) {
  qsort(samples, (size_t)count, sizeof *samples, by_value);
  return (Spread){(samples[(count - 1) / 2] + samples[count / 2]) / 2, samples[count / 4],
                  samples[count - 1 - count / 4]};
}

static bool time_stages(Timing *timing, Pipeline *pipeline) {
  double stages[STAGE_COUNT][MOST_GENERATIONS], wholes[MOST_GENERATIONS];
  double end = omp_get_wtime() + TIMING_SECONDS;
  int count = 0;
  bool working = true;
  for (;
       working && count < MOST_GENERATIONS && (count < LEAST_GENERATIONS || omp_get_wtime() < end);
       count++) {
    Stopwatch stopwatch = {0};
    pipeline->stopwatch = &stopwatch;
    double start = omp_get_wtime();
    working = pipeline_advance(&pipeline->base, trial_phase((uint64_t)count), 1, &timing->reason);
    wholes[count] = omp_get_wtime() - start;
    pipeline->stopwatch = NULL;
    for (int stage = 0; stage < STAGE_COUNT; stage++)
      stages[stage][count] = stopwatch.seconds[stage];
    timing->bytes_over_bus = (double)stopwatch.bytes_over_bus;
  }
  timing->generations = count;
  timing->generation = spread_of(wholes, count);
  for (int stage = 0; stage < STAGE_COUNT; stage++)
    timing->stages[stage] = spread_of(stages[stage], count);
  return working;
}

static void derive_rates(Timing *timing, const Pipeline *pipeline, const Problem *problem) {
  double genomes = pipeline->brood.size * (pipeline->brood.guided ? BATCHES : 1);
  double pixels = genomes * (double)picture_area(problem->target);
  timing->genomes_per_second = genomes / timing->untimed_seconds;
  timing->pixels_per_second = pixels / timing->untimed_seconds;
  timing->score_share =
      pixels * pipeline->pixel_bytes / timing->stages[STAGE_SCORE].median / timing->bandwidth;
}

static bool measure(Timing *timing, Pipeline *pipeline, const Problem *problem) {
  Trial trial;
  // The audit is also the warm-up.
  if (!pipeline_audit(pipeline, problem, &timing->reason))
    return fail(&timing->reason, "it failed its check: %s", timing->reason.message);
  if (!trial_time(&pipeline->base, TIMING_SECONDS, &trial, &timing->reason) ||
      !time_stages(timing, pipeline) ||
      !pipeline_bandwidth(pipeline, &timing->bandwidth, &timing->reason))
    return false;
  timing->untimed_seconds = trial.generation_seconds;
  derive_rates(timing, pipeline, problem);
  return true;
}

void timing_measure(Timing *timing, const Problem *problem, const Snapshot *genome,
                    Resources resources) {
  Engine *engine = timing->type->create(problem, genome, resources, &timing->reason);
  timing->measured = engine && measure(timing, (Pipeline *)engine, problem);
  if (engine)
    timing->type->destroy(engine);
}
