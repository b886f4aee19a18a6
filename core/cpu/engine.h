// The engine that runs everywhere, and is the reference for the others.
#pragma once

#include "core/engine.h"

// Few children waste few good changes; these are enough to share among some threads.
enum { CPU_CHILDREN = 16 };

extern const EngineType cpu_engine;

// The same processor as a Pipeline, which draws every child whole and follows the batch schedule.
// It is far slower, and does just what the GPU engines do.
extern const EngineType cpu_staged_engine;

bool cpu_probe(Resources resources, Device *device, Error *error);
