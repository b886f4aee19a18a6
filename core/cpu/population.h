// Random mutation on the CPU. A child is drawn and scored only where it differs from its parent,
// which gives the same score as drawing all of it.
#pragma once

#include "core/engine.h"

typedef struct Population Population;

// The population changes `state`, which nothing else may while it lives. The current genome must
// have room for all the problem's shapes.
Population *population_create(const Problem *problem, Snapshot *state, int threads);
void population_generation(Population *population, uint64_t generation);

// See EngineType.
void population_assign(Population *population, const Genome *genome, Portion portion);
void population_destroy(Population *population);

// The parent's weighted sum of squared differences.
uint64_t population_score(const Population *population);
