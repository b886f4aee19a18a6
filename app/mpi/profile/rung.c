#include "app/mpi/profile/profile.h"

#include <omp.h>

#include "app/job/run_input.h"
#include "app/mpi/cluster.h"
#include "app/mpi/round.h"
#include "app/run/trial.h"

// Warming up lets the balance settle, and the memory be touched.
static const double WARMING_SECONDS = 0.1, TIMING_SECONDS = 0.25;
enum { LEAST_ROUNDS = 4, MATURING_GENERATIONS = 16 };
static const double CLEAR_SPEEDUP = 1.1;

// Runs rounds for about that long, and sets the seconds that each took.
static bool time_rounds(Run *run, double seconds, double *each, Error *error) {
  Engine *engine = run->engine;
  int generations = round_generations(&run->problem, INT32_MAX), rounds = 0;
  double start = omp_get_wtime();
  for (; rounds < LEAST_ROUNDS || omp_get_wtime() < start + seconds; rounds++)
    if (!engine->type->advance(engine, trial_phase(1 + (uint64_t)rounds * (uint64_t)generations),
                               generations, error) ||
        !engine->type->snapshot(engine, &run->state.snapshot, error))
      return false;
  *each = (omp_get_wtime() - start) / rounds;
  return true;
}

static bool time_alone(Run *run, Rung *rung, Projection *projections, Error *error) {
  return time_rounds(run, WARMING_SECONDS, &rung->alone, error) &&
         time_rounds(run, TIMING_SECONDS, &rung->alone, error) &&
         (!projections || projections_measure(projections, run->engine, &run->problem,
                                              &run->state.snapshot.current, error));
}

static bool time_together(Run *run, Rung *rung, Error *error) {
  double each = 0;
  if (!time_rounds(run, WARMING_SECONDS, &each, error))
    return false;
  RoundTally before = cluster_tally(run->engine);
  if (!time_rounds(run, TIMING_SECONDS, &each, error))
    return false;
  RoundTally after = cluster_tally(run->engine);
  double rounds = (double)(after.rounds - before.rounds);
  rung->compute = (after.working_seconds - before.working_seconds) / rounds;
  rung->exchange = fmax(0, each - rung->compute);
  rung->bytes = (double)(after.bytes - before.bytes) / rounds;
  return true;
}

// The job with another number of shapes, as many pixels to each as far as the picture has them,
// and a genome that is past its first generations.
static bool mature_state(const Picture *picture, Options options, int shapes, RunState *state,
                         Error *error) {
  int side = max_int(picture->width, picture->height);
  int fitting = (int)(side * sqrt((double)shapes / options.run.search.shapes));
  side = min_int(side, max_int(fitting, run_default_size(1)));
  options.run.search.shapes = shapes;
  if (!run_input_adopt(
          picture_resize(picture, size_with_long_side(picture->width, picture->height, side)),
          &options, state, error))
    return false;
  Problem problem = run_state_problem(state);
  if (!problem_check(&problem, error))
    return false;
  snapshot_destroy(&state->snapshot);
  state->snapshot =
      trial_genome(&problem, MATURING_GENERATIONS, TIMING_SECONDS, options.run.resources.threads);
  return true;
}

bool rung_measure(Rung *rung, const Picture *picture, const Options *options, int shapes,
                  Projection *projections, Error *error) {
  Run run = {0};
  bool measured = mature_state(picture, *options, shapes, &run.state, error);
  *rung = (Rung){shapes, .size = {run.state.picture.width, run.state.picture.height}};
  measured =
      measured && run_start(&run, run.state, error) && time_alone(&run, rung, projections, error);
  Delegate cluster = cluster_delegate(&options->roster);
  if (measured) {
    RunState state = run_stop(&run);
    state.options.resources.delegate = &cluster;
    measured = run_start(&run, state, error) && time_together(&run, rung, error);
  }
  run_destroy(&run);
  return measured;
}

double rung_speedup(const Rung *rung) { return rung->alone / (rung->compute + rung->exchange); }

bool rung_pays(const Rung *rung) { return rung_speedup(rung) >= CLEAR_SPEEDUP; }
