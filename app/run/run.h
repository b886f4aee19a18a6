// One picture's search, from start to end. The programs are fronts on this.
// Only the thread that started a run may step it.
#pragma once

#include "app/run/run_state.h"
#include "core/raster.h"

// Read the fields freely; change none, and do not move a started run.
typedef struct {
  RunState state; // After the last step that succeeded.
  Problem problem;
  Engine *engine;
  Target target;
  double rmse; // Negative until measured.
  double seconds_per_generation;
} Run;

// Generations that the engine has run, and that the state does not show yet.
typedef struct {
  int generations;
  double start;
} RunStep;

// Takes over the state, new or saved. Call run_destroy afterwards, also on failure.
bool run_start(Run *run, RunState state, Error *error);
void run_destroy(Run *run);

// As run_start, for a caller that knows which engine the state's choice stands for.
bool run_start_on(Run *run, RunState state, const EngineType *type, Error *error);

// Destroys all but the state, and hands that back.
RunState run_stop(Run *run);

// Makes the next step a single generation.
void run_shorten_step(Run *run);

// Searches for about a thirtieth of a second, or one generation, and takes a snapshot.
bool run_step(Run *run, Error *error);

// The two halves of run_step. During the first, which is the long one, another thread may read
// the state and call run_rmse.
bool run_begin_step(const Run *run, RunStep *step, Error *error);
bool run_end_step(Run *run, RunStep step, Error *error);

bool run_is_finished(const Run *run);

// The error of the state's result, by the reference rasterizer and without weights.
double run_rmse(Run *run);
