#include "app/run/run.h"

#include <omp.h>
#include <stdio.h>

#include "app/run/delegate.h"
#include "app/run/engines.h"

static const double STEP_SECONDS = 1.0 / 30;
// A timed run takes at least this many steps, since only steps move its temperature.
static const double LEAST_TIMED_STEPS = 100;

static Delegate *delegate_of(const RunState *state) {
  static Delegate none;
  return state->options.resources.delegate ? state->options.resources.delegate : &none;
}

// `scorer` names the engine that is to carry the state on.
static bool prepare(Run *run, RunState state, const char *scorer, Error *error) {
  *run = (Run){.state = state, .rmse = -1};
  run->problem = run_state_problem(&run->state);
  run->target = target_create(&state.picture, NULL);
  // Between the checks of a cycle under way, an unbroken run would not have looked.
  if (state.pace.generation == state.pace.cycle_start)
    run->state.has_arrived = run_rmse(run) <= state.pace.budget.rmse;
  if (state.pace.generation > 0 && strcmp(state.scored_by, scorer) != 0)
    run_state_reset_scores(&run->state);
  return problem_check(&run->problem, error);
}

static bool take_engine(Run *run, Engine *engine) {
  run->engine = engine;
  if (engine)
    snprintf(run->state.scored_by, sizeof run->state.scored_by, "%s", engine->type->name);
  return engine != NULL;
}

bool run_start_on(Run *run, RunState state, const EngineType *type, Error *error) {
  return prepare(run, state, type->name, error) &&
         take_engine(run, type->create(&run->problem, &run->state.snapshot, state.options.resources,
                                       error));
}

bool run_start(Run *run, RunState state, Error *error) {
  Delegate *delegate = delegate_of(&state);
  if (delegate->start)
    return prepare(run, state, delegate->scorer, error) &&
           take_engine(run, delegate->start(delegate, &run->state, error));
  Problem problem = run_state_problem(&state);
  const EngineType *type =
      engine_for(state.options.engine, &problem, state.pace.budget, state.options.resources);
  return run_start_on(run, state, type, error);
}

RunState run_stop(Run *run) {
  RunState state = run->state;
  if (run->engine)
    run->engine->type->destroy(run->engine);
  target_destroy(&run->target);
  *run = (Run){0};
  return state;
}

void run_destroy(Run *run) {
  RunState state = run_stop(run);
  run_state_destroy(&state);
}

void run_shorten_step(Run *run) { run->seconds_per_generation = 0; }

static int generations_in_step(const Run *run) {
  const Pace *pace = &run->state.pace;
  double seconds = fmax(STEP_SECONDS, delegate_of(&run->state)->step_seconds);
  if (pace->budget.seconds > 0)
    seconds = fmin(seconds, run->state.options.budget.seconds / LEAST_TIMED_STEPS);
  double fitting = run->seconds_per_generation > 0 ? 1 + seconds / run->seconds_per_generation : 1;
  return (int)fmin(fmin(fitting, 1 << 20), (double)pace_stride(pace));
}

bool run_begin_step(const Run *run, RunStep *step, Error *error) {
  *step = (RunStep){generations_in_step(run), omp_get_wtime()};
  return run->engine->type->advance(run->engine, pace_phase(&run->state.pace), step->generations,
                                    error);
}

bool run_end_step(Run *run, RunStep step, Error *error) {
  RunState *state = &run->state;
  if (!run->engine->type->snapshot(run->engine, &state->snapshot, error))
    return false;
  run->seconds_per_generation = (omp_get_wtime() - step.start) / step.generations;
  run->rmse = -1;
  if (state->pace.budget.rmse > 0 && step.generations == pace_stride(&state->pace))
    state->has_arrived = run_rmse(run) <= state->pace.budget.rmse;
  pace_advance(&state->pace, step.generations, omp_get_wtime() - step.start);
  if (delegate_of(state)->release && run_is_finished(run))
    delegate_of(state)->release(run->engine);
  return true;
}

bool run_step(Run *run, Error *error) {
  RunStep step;
  return run_begin_step(run, &step, error) && run_end_step(run, step, error);
}

bool run_is_finished(const Run *run) { return run_state_is_finished(&run->state); }

double run_rmse(Run *run) {
  if (run->rmse < 0)
    run->rmse = raster_rmse(run_state_result(&run->state), &run->target,
                            resources_threads(run->state.options.resources));
  return run->rmse;
}
