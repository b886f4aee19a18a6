// The table of engines.
#pragma once

#include "app/run/budget.h"
#include "core/engine.h"

// Engine 0 is `auto`. Returns NULL past the last.
const char *engine_name(int choice);

// Any choice but `auto`.
const EngineType *engine_type(int choice);

// The engine that a choice stands for. For `auto`, finding out may take some tenths of a second.
const EngineType *engine_for(int choice, const Problem *problem, Budget budget,
                             Resources resources);
