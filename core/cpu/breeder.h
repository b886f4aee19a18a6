// The mutate and select stages on the CPU, for both operators.
#pragma once

#include "core/cpu/crew.h"
#include "core/cpu/visitor.h"
#include "core/pipeline.h"

// One thread's scratch space.
typedef struct {
  Visitor visitor;
  Coverage coverage;
  Buffer under, above, saved, neighbours;
} Bench;

// The head of an engine that breeds on the CPU.
typedef struct {
  Pipeline pipeline;
  const Kernels *kernels;
  Pyramid pyramid;
  Crew crew;
  Bench *benches;
} Breeder;

// The pipeline must be set up.
void breeder_start(Breeder *breeder, const Problem *problem, int threads);
void breeder_release(Breeder *breeder);

bool breeder_mutate(Pipeline *pipeline, Step step);
bool breeder_select(Pipeline *pipeline, Step step);
