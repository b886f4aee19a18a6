// Guided mutation, a sweep at a time: down through the stack once, then up, visiting every shape.
#pragma once

#include "core/engine.h"

typedef struct Sweep Sweep;

// The sweep changes `state`, which nothing else may while it lives. The current genome must have
// room for all the problem's shapes.
Sweep *sweep_create(const Problem *problem, Snapshot *state, int threads);
void sweep_generation(Sweep *sweep, Phase phase);

// See EngineType.
void sweep_assign(Sweep *sweep, const Genome *genome, Portion portion);
void sweep_destroy(Sweep *sweep);
