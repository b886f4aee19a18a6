// One picture's search, from start to end. The programs are fronts on this.
// Only the thread that started a run may step it.
#pragma once

#include "app/budget.h"
#include "core/cpu/canvas.h"
#include "core/engine.h"

typedef struct {
  SearchOptions search;
  Budget budget;
  int engine; // See engine_name.
  Resources resources;
} RunOptions;

// Read the fields freely; change none, and do not move a started run.
typedef struct {
  RunOptions options;
  Picture picture;
  Problem problem;
  Engine *engine;
  Pace pace;
  Snapshot snapshot; // After the last step that succeeded.
  bool has_arrived;  // At the error asked for, or at none at all.
  Target target;
  double rmse; // Negative until measured.
  double seconds_per_generation;
} Run;

// The working size that suits a number of shapes.
int run_default_size(int shapes);

// Takes over the picture. Call run_destroy afterwards, also on failure.
bool run_start(Run *run, Picture picture, const RunOptions *options, Error *error);
void run_destroy(Run *run);

// Searches for about a thirtieth of a second, or one generation, and takes a snapshot.
bool run_step(Run *run, Error *error);
bool run_is_finished(const Run *run);

// The error of the snapshot's best genome, by the reference rasterizer.
double run_rmse(Run *run);
