// Varies the job, to find where each engine overtakes the CPU.
//
// The rival is the real cpu engine, which redraws only what a child changes: that is what a GPU
// must beat to be worth using.
#include <stdlib.h>

#include "app/profile/tables.h"
#include "core/cpu/engine.h"

static const double POINT_SECONDS = 0.2;
// An engine this slow sits out the rest of an axis.
static const double SLOWEST_GENERATION_SECONDS = 1.5;
enum { GENOME_GENERATIONS = 8 };
enum { AXIS_SIZE, AXIS_SHAPES, AXIS_POPULATION };

static const Axis axes[AXIS_COUNT] = {{"size", "px", .values = {64, 128, 256, 512, 1024}},
                                      {"shapes", "shapes", .values = {12, 50, 200, 800, 3200}},
                                      {"population", "children", .values = {3, 15, 63, 255, 1023}}};

static void enter_runners(Profile *profile, Resources resources) {
  profile->runners[ONE_THREAD] = (Runner){NULL, "cpu, 1 thread"};
  snprintf(profile->runners[ALL_THREADS].name, sizeof profile->runners->name, "cpu, all %d",
           resources_threads(resources));
  profile->runner_count = FIRST_GPU_RUNNER;
  for (const Timing *timing = profile->timings; timing < profile->timings + profile->timing_count;
       timing++)
    if (timing->measured && !timing->is_variant && timing->type != &cpu_staged_engine) {
      Runner *runner = &profile->runners[profile->runner_count++];
      runner->timing = timing;
      char *label = engine_label(timing->type->name, timing->device.is_software);
      snprintf(runner->name, sizeof runner->name, "%s", label);
      free(label);
    }
}

// Transfers are taken to be the same share of a generation as in the timed one.
static Rate rate_of(const Runner *runner, const Trial *trial) {
  const Timing *timing = runner->timing;
  double transfers = timing ? timing->stages[STAGE_TRANSFER].median / timing_stage_sum(timing) : 0;
  double work = SWEEP_JOB_GENERATIONS * trial->generation_seconds;
  double start = trial->start_seconds + (timing ? timing->open_seconds : 0);
  return (Rate){trial->evaluations_per_second / (1 - transfers),
                trial->evaluations_per_second * work / (work + start)};
}

static bool race(const Profile *profile, const Problem *problem, Resources resources, bool *retired,
                 Rate *rates, Error *error) {
  Snapshot genome = trial_genome(problem, GENOME_GENERATIONS, 1, resources.threads);
  bool working = true;
  for (int index = 0; working && index < profile->runner_count; index++) {
    const Runner *runner = &profile->runners[index];
    Resources own = {.threads = index == ONE_THREAD ? 1 : resources.threads,
                     .device = resources.device};
    Trial trial;
    if (retired[index] ||
        !(working = trial_run(runner->timing ? runner->timing->type : &cpu_engine, problem, &genome,
                              own, POINT_SECONDS, &trial, error)))
      continue;
    rates[index] = rate_of(runner, &trial);
    retired[index] = trial.generation_seconds > SLOWEST_GENERATION_SECONDS;
  }
  snapshot_destroy(&genome);
  return working;
}

static bool measure_axis(Profile *profile, int axis, const Problem *base, Resources resources,
                         Error *error) {
  bool retired[MOST_RUNNERS] = {0}, working = true;
  profile->axes[axis] = axes[axis];
  for (int point = 0; working && point < AXIS_POINTS; point++) {
    int value = axes[axis].values[point];
    SearchOptions options = base->options;
    options.mutation = MUTATION_RANDOM;
    options.shapes = axis == AXIS_SHAPES ? value : options.shapes;
    options.population = axis == AXIS_POPULATION ? value : options.population;
    Size size = profile->size;
    Picture picture = picture_resize(
        base->target,
        axis == AXIS_SIZE ? size_with_long_side(size.width, size.height, value) : size);
    Problem problem = problem_create(&picture, NULL, &options);
    working = race(profile, &problem, resources, retired, profile->axes[axis].rates[point], error);
    picture_destroy(&picture);
  }
  return working;
}

bool crossover_measure(Profile *profile, const Problem *problem, Resources resources,
                       Error *error) {
  enter_runners(profile, resources);
  for (int axis = 0; axis < AXIS_COUNT; axis++)
    if (!measure_axis(profile, axis, problem, resources, error))
      return false;
  return true;
}
