#include "app/run/engine_choice.h"

#include "app/run/trial.h"
#include "core/audit.h"
#include "core/cpu/engine.h"

// Starting a driver, checking and timing take a good part of a second.
static const double SMALL_JOB_SECONDS = 2;
static const double TRIAL_SECONDS = 0.05;
// More than the noise in so short a trial.
static const double CLEARLY_FASTER = 1.25;
// Rough costs on one core.
static const double VISIT_SECONDS = 15e-6, CHILD_SECONDS_PER_PIXEL = 0.3e-9;
// Most errors that are asked for at all are met within the first few cycles.
enum { GENERATIONS_TO_AN_ERROR = 16 };
enum { CHECK_SIZE = 100, CHECK_SHAPES = 16, CHECK_CHILDREN = 7 };

bool job_is_small(const Problem *problem, Budget budget, int threads) {
  const SearchOptions *options = &problem->options;
  bool guided = options->mutation == MUTATION_GUIDED;
  double generations = budget.generations ? (double)budget.generations : INFINITY;
  if (guided && budget.rmse > 0 && budget.seconds == 0)
    generations = fmin(generations, GENERATIONS_TO_AN_ERROR);
  double each = guided
                    ? VISIT_SECONDS * options->shapes * problem->rules.vertices / SHAPE_MIN_VERTICES
                    : CHILD_SECONDS_PER_PIXEL * (double)picture_area(problem->target) *
                          (options->population ? options->population : CPU_CHILDREN);
  double seconds = generations * each / sqrt(threads);
  return fmin(seconds, budget.seconds > 0 ? budget.seconds : INFINITY) < SMALL_JOB_SECONDS;
}

bool engine_passes_check(const EngineType *type, const Problem *problem, Resources resources) {
  Picture picture = picture_resize(problem->target, (Size){CHECK_SIZE, CHECK_SIZE});
  SearchOptions options = problem->options;
  options.shapes = CHECK_SHAPES;
  options.population = CHECK_CHILDREN;
  Problem small = problem_create(&picture, NULL, &options);
  Snapshot start = trial_genome(&small, 1, 0, 1);
  Error error;
  Engine *engine = type->create(&small, &start, resources, &error);
  bool passed =
      engine && !engine->device.is_software && pipeline_audit((Pipeline *)engine, &small, &error);
  if (engine)
    type->destroy(engine);
  snapshot_destroy(&start);
  picture_destroy(&picture);
  return passed;
}

// 0 if the engine fails. The genome is made on first use.
static double speed_of(const EngineType *type, const Problem *problem, Snapshot *genome,
                       Resources resources) {
  if (!genome->current.shapes)
    *genome = trial_genome(problem, 1, 0, resources.threads);
  Trial trial;
  Error error;
  return trial_run(type, problem, genome, resources, TRIAL_SECONDS, &trial, &error)
             ? trial.evaluations_per_second
             : 0;
}

const EngineType *engine_choose(const EngineType *const *gpu_engines, int count,
                                const Problem *problem, Resources resources) {
  const EngineType *chosen = &cpu_engine;
  double chosen_speed = 0;
  Snapshot genome = {0};
  for (int index = 0; index <= count; index++) {
    const EngineType *type = index < count ? gpu_engines[index] : &cpu_engine;
    if (index < count ? !engine_passes_check(type, problem, resources) : chosen == &cpu_engine)
      continue;
    double speed = speed_of(type, problem, &genome, resources);
    if (speed > CLEARLY_FASTER * chosen_speed) {
      chosen = type;
      chosen_speed = speed;
    }
  }
  snapshot_destroy(&genome);
  return chosen;
}
