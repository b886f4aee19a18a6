// All that there is to know about a run, apart from the engine at work on it.
#pragma once

#include "app/run/budget.h"
#include "core/engine.h"

enum { ENGINE_NAME_SIZE = 16 };

typedef struct {
  SearchOptions search;
  Budget budget; // As last asked for. The pace has it as totals, with defaults filled in.
  int engine;    // See engine_name.
  Resources resources;
} RunOptions;

// Owns its pictures and genomes. Zero is an empty one.
typedef struct {
  RunOptions options;
  Picture picture;
  Picture weights; // Without pixels if all weigh alike.
  Pace pace;
  Snapshot snapshot;
  char scored_by[ENGINE_NAME_SIZE]; // The engine that took the snapshot.
  bool has_arrived;                 // At the error asked for, or at none at all.
  Genome incumbent;                 // The result before the run's scores were last reset, if ever.
} RunState;

// "guided" or "random"; NULL past the last.
const char *mutation_name(int mutation);

// The working size that suits a number of shapes.
int run_default_size(int shapes);

// Lays a picture on the background that the options choose, if they choose one.
void run_flatten(Picture *picture, const RunOptions *options);

// A run that has not begun. Takes over the pictures.
RunState run_state_create(Picture picture, Picture weights, const RunOptions *options);
void run_state_destroy(RunState *state);

// Borrows the state's pictures.
Problem run_state_problem(const RunState *state);

bool run_state_is_finished(const RunState *state);

// Replaces what is left of the budget, and anneals afresh over it.
void run_state_extend(RunState *state, Budget more);

// For when the engine, the weights or the number of shapes changes, so that scores no longer
// compare. The search goes on from the result so far, which stands until it is beaten.
void run_state_reset_scores(RunState *state);

// The genome to show.
const Genome *run_state_result(const RunState *state);
