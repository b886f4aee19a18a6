#include "app/run.h"

#include <omp.h>

#include "app/engines.h"
#include "core/raster.h"

static const double STEP_SECONDS = 1.0 / 30;
// A timed run takes at least this many steps, since only steps move its temperature.
static const double LEAST_TIMED_STEPS = 100;

int run_default_size(int shapes) {
  // Some 300 pixels to a shape, and never fewer than primitive works with.
  return clamp_int((int)(18 * sqrt(shapes)) / STRIP_WIDTH * STRIP_WIDTH, 256, MAX_WORKING_SIZE);
}

bool run_start(Run *run, Picture picture, const RunOptions *options, Error *error) {
  *run = (Run){.options = *options, .picture = picture, .rmse = -1};
  if (options->search.background.alpha > 0)
    picture_flatten(&run->picture, options->search.background);
  run->problem = problem_create(&run->picture, NULL, &options->search);
  run->pace = pace_start(budget_with_defaults(options->budget, &run->problem));
  run->snapshot = snapshot_blank(&run->problem);
  run->target = target_create(&run->picture, NULL);
  run->has_arrived = run_rmse(run) <= options->budget.rmse;
  run->engine =
      engine_start(options->engine, &run->problem, &run->snapshot, options->resources, error);
  return run->engine != NULL;
}

void run_destroy(Run *run) {
  if (run->engine)
    run->engine->type->destroy(run->engine);
  target_destroy(&run->target);
  snapshot_destroy(&run->snapshot);
  picture_destroy(&run->picture);
  *run = (Run){0};
}

static int generations_in_step(const Run *run) {
  double seconds = STEP_SECONDS;
  if (run->pace.budget.seconds > 0)
    seconds = fmin(seconds, run->pace.budget.seconds / LEAST_TIMED_STEPS);
  return run->seconds_per_generation > 0
             ? (int)fmin(1 + seconds / run->seconds_per_generation, 1 << 20)
             : 1;
}

bool run_step(Run *run, Error *error) {
  Engine *engine = run->engine;
  int64_t stride = pace_stride(&run->pace);
  int generations = generations_in_step(run);
  generations = stride < generations ? (int)stride : generations;
  double start = omp_get_wtime();
  if (!engine->type->advance(engine, pace_phase(&run->pace), generations, error) ||
      !engine->type->snapshot(engine, &run->snapshot, error))
    return false;
  run->seconds_per_generation = (omp_get_wtime() - start) / generations;
  run->rmse = -1;
  if (run->pace.budget.rmse > 0 && generations == stride)
    run->has_arrived = run_rmse(run) <= run->pace.budget.rmse;
  pace_advance(&run->pace, generations, omp_get_wtime() - start);
  return true;
}

bool run_is_finished(const Run *run) { return run->has_arrived || pace_progress(&run->pace) >= 1; }

double run_rmse(Run *run) {
  if (run->rmse < 0)
    run->rmse =
        raster_rmse(&run->snapshot.best, &run->target, resources_threads(run->options.resources));
  return run->rmse;
}
