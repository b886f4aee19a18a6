// Other processes that run a search in place of this one. A run finds it in its resources.
#pragma once

#include <jansson.h>
#include <stdatomic.h>

#include "app/run/run.h"

// Only `describe` must be set.
typedef struct Delegate Delegate;
struct Delegate {
  void *context;
  const char *scorer;     // The name of its engines, if they may be given a run that has begun.
  double step_seconds;    // How long a run may go without a snapshot.
  atomic_bool has_failed; // A batch takes no more pictures once this is set.
  // As an EngineType's `create`, for the engine that the state's options stand for.
  Engine *(*start)(Delegate *delegate, const RunState *state, Error *error);
  // Tells an engine that only `destroy` will follow.
  void (*release)(Engine *engine);
  // Returns how many jobs should be under way at once, or 0 on failure.
  int (*open_batch)(Delegate *delegate, int pictures, Error *error);
  // Adds to the JSON of a result. It may be called while the engine advances.
  void (*describe)(const Run *run, json_t *result);
};
