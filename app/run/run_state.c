#include "app/run/run_state.h"

#include "core/raster.h"

const char *mutation_name(int mutation) {
  static const char *const names[] = {"guided", "random", NULL};
  return names[mutation];
}

int run_default_size(int shapes) {
  // Some 300 pixels to a shape, and never fewer than primitive works with.
  return clamp_int((int)(18 * sqrt(shapes)) / STRIP_WIDTH * STRIP_WIDTH, 256, MAX_WORKING_SIZE);
}

void run_flatten(Picture *picture, const RunOptions *options) {
  if (options->search.background.alpha > 0)
    picture_flatten(picture, options->search.background);
}

RunState run_state_create(Picture picture, Picture weights, const RunOptions *options) {
  RunState state = {.options = *options, .picture = picture, .weights = weights};
  run_flatten(&state.picture, options);
  Problem problem = run_state_problem(&state);
  // A run file names the defaults, which may change.
  state.options.search.kinds = problem.rules.kinds;
  state.options.search.strokes = problem.rules.strokes;
  state.pace = pace_start(budget_with_defaults(options->budget, &problem));
  state.snapshot = snapshot_blank(&problem);
  return state;
}

void run_state_destroy(RunState *state) {
  genome_destroy(&state->incumbent);
  snapshot_destroy(&state->snapshot);
  picture_destroy(&state->weights);
  picture_destroy(&state->picture);
  *state = (RunState){0};
}

Problem run_state_problem(const RunState *state) {
  return problem_create(&state->picture, state->weights.pixels ? &state->weights : NULL,
                        &state->options.search);
}

bool run_state_is_finished(const RunState *state) {
  return state->has_arrived || pace_progress(&state->pace) >= 1;
}

void run_state_extend(RunState *state, Budget more) {
  Problem problem = run_state_problem(state);
  state->options.budget = more;
  state->has_arrived = false;
  pace_extend(&state->pace, budget_with_defaults(more, &problem));
}

void run_state_reset_scores(RunState *state) {
  Snapshot *snapshot = &state->snapshot;
  genome_copy(&snapshot->current, run_state_result(state));
  genome_copy(&snapshot->best, &snapshot->current);
  genome_copy(&state->incumbent, &snapshot->current);
  snapshot->best_score = 0;
}

const Genome *run_state_result(const RunState *state) {
  const Genome *best = &state->snapshot.best;
  if (!state->incumbent.shapes)
    return best;
  int threads = resources_threads(state->options.resources);
  Problem problem = run_state_problem(state);
  Target target = problem_target(&problem, 0);
  bool is_beaten =
      raster_score(best, &target, threads) <= raster_score(&state->incumbent, &target, threads);
  target_destroy(&target);
  return is_beaten ? best : &state->incumbent;
}
