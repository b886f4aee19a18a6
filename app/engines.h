// The table of engines.
#pragma once

#include "core/engine.h"

// Engine 0 is `auto`. Returns NULL past the last.
const char *engine_name(int choice);

// Any choice but `auto`.
const EngineType *engine_type(int choice);

// Starts the chosen engine, or for `auto` the best that works. Returns NULL on failure.
Engine *engine_start(int choice, const Problem *problem, const Snapshot *start, Resources resources,
                     Error *error);
