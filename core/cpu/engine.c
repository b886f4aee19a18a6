#include "core/cpu/engine.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/cpu/kernels.h"
#include "core/cpu/population.h"
#include "core/cpu/sweep.h"

// Has a sweep or a population, whichever the mutation operator needs.
typedef struct {
  Engine base;
  Snapshot state;
  Sweep *sweep;
  Population *population;
} CpuEngine;

bool cpu_probe(Resources resources, Device *device, Error *error) {
  (void)error;
  int threads = resources_threads(resources);
  snprintf(device->name, sizeof device->name, "%s, %d thread%s", vector_level_name(vector_level()),
           threads, threads == 1 ? "" : "s");
  snprintf(device->driver, sizeof device->driver, "OpenMP %d", _OPENMP);
  return true;
}

static Engine *create(const Problem *problem, const Snapshot *start, Resources resources,
                      Error *error) {
  CpuEngine *engine = memory_allocate(1, sizeof *engine);
  int threads = resources_threads(resources);
  engine->base.type = &cpu_engine;
  cpu_probe(resources, &engine->base.device, error);
  engine->state = snapshot_blank(problem);
  snapshot_copy(&engine->state, start);
  if (problem->options.mutation == MUTATION_GUIDED)
    engine->sweep = sweep_create(problem, &engine->state, threads);
  else
    engine->population = population_create(problem, &engine->state, threads);
  return &engine->base;
}

static bool advance(Engine *base, Phase phase, int generations, Error *error) {
  (void)error;
  CpuEngine *engine = (CpuEngine *)base;
  for (int step = 0; step < generations; step++)
    if (engine->sweep)
      sweep_generation(engine->sweep, phase_after(phase, step));
    else
      population_generation(engine->population, phase_after(phase, step).generation);
  return true;
}

static bool snapshot(Engine *base, Snapshot *copy, Error *error) {
  (void)error;
  snapshot_copy(copy, &((CpuEngine *)base)->state);
  return true;
}

static void assign(Engine *base, const Genome *genome, Portion portion) {
  CpuEngine *engine = (CpuEngine *)base;
  if (engine->sweep)
    sweep_assign(engine->sweep, genome, portion);
  else
    population_assign(engine->population, genome, portion);
}

static void destroy(Engine *base) {
  CpuEngine *engine = (CpuEngine *)base;
  sweep_destroy(engine->sweep);
  population_destroy(engine->population);
  snapshot_destroy(&engine->state);
  free(engine);
}

const EngineType cpu_engine = {"cpu", cpu_probe, create, advance, snapshot, destroy, assign};
