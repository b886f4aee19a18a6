// The best SVG of a run that fits a number of bytes.
#pragma once

#include "app/run/run_state.h"

enum { MAX_PLACEHOLDER_BYTES = 1000000 };

// Zero asks for no placeholder.
typedef struct {
  int max_bytes;
  bool is_blurred;
} Allowance;

// Zero is an empty one.
typedef struct {
  char *svg;
  Genome genome; // Its shapes, on a canvas of their own.
  double rmse;   // As the SVG is drawn, blur included.
} Placeholder;

// A few more shapes than can fit, for a search to start with.
int placeholder_shapes(Allowance allowance, const SearchOptions *options);

// Fails if not even the background fits.
bool placeholder_check(Allowance allowance, const RunState *state, Error *error);

// The allowance must pass the check. Where the run's result has more shapes than fit, the CPU
// anneals the strongest afresh. The bytes do not depend on the number of threads.
Placeholder placeholder_create(Allowance allowance, const RunState *state);
void placeholder_destroy(Placeholder *placeholder);
