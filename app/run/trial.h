// Short runs that measure how fast an engine is on a problem.
#pragma once

#include "core/engine.h"

typedef struct {
  double start_seconds; // To create the engine, and what its first generation takes extra.
  double generation_seconds;
  double evaluations_per_second;
} Trial;

// A real genome to measure on: a guided run's, on the CPU, after that many generations or seconds.
Snapshot trial_genome(const Problem *problem, int generations, double seconds, int threads);

// Runs whole generations for about that long, and at least one. The engine should be warm.
bool trial_time(Engine *engine, double seconds, Trial *trial, Error *error);

// The same on a new engine, after a generation to warm it up.
bool trial_run(const EngineType *type, const Problem *problem, const Snapshot *start,
               Resources resources, double seconds, Trial *trial, Error *error);

// A generation in the middle of a long cycle.
Phase trial_phase(uint64_t generation);
