// Follows a real run's error: a fast stage is no use if the picture comes slower.
#include "app/profile/profile.h"
#include "app/run/run.h"

// Points are this much further apart each time, which suits a logarithmic axis.
static const double POINT_SPACING = 1.2;

static Picture copy_of(const Picture *picture) {
  return picture ? picture_copy(picture) : (Picture){0};
}

static void note_point(Curve *curve, Run *run) {
  double seconds = run->state.pace.seconds;
  if (curve->count > 0 && seconds < POINT_SPACING * curve->seconds[curve->count - 1] &&
      !run_is_finished(run))
    return;
  curve->count = min_int(curve->count + 1, MOST_CURVE_POINTS);
  curve->seconds[curve->count - 1] = seconds;
  curve->rmse[curve->count - 1] = run_rmse(run);
  curve->evaluations_per_second = (double)run->state.snapshot.evaluations / seconds;
}

bool curve_measure(Curve *curve, const EngineType *type, const Problem *problem,
                   const RunOptions *options, Error *error) {
  Run run;
  bool working = run_start_on(
      &run, run_state_create(copy_of(problem->target), copy_of(problem->weights), options), type,
      error);
  if (working)
    *curve = (Curve){run.engine->type->name, options->search.mutation,
                     .is_software = run.engine->device.is_software};
  // At least one step, since even a flat picture's curve needs a point.
  while (working && (curve->count == 0 || !run_is_finished(&run)) &&
         (working = run_step(&run, error)))
    note_point(curve, &run);
  run_destroy(&run);
  return working;
}
