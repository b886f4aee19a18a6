#include "app/run/trial.h"

#include <omp.h>

#include "core/cpu/engine.h"

Phase trial_phase(uint64_t generation) { return (Phase){generation, 3 << 28, 1 << 30}; }

Snapshot trial_genome(const Problem *problem, int generations, double seconds, int threads) {
  Problem guided = *problem;
  guided.options.mutation = MUTATION_GUIDED;
  Snapshot snapshot = snapshot_blank(&guided);
  Error never;
  Engine *engine = cpu_engine.create(&guided, &snapshot, (Resources){.threads = threads}, &never);
  double end = omp_get_wtime() + seconds;
  for (int done = 0; done == 0 || (done < generations && omp_get_wtime() < end); done++)
    cpu_engine.advance(engine, (Phase){(uint64_t)done, done, generations}, 1, &never);
  cpu_engine.snapshot(engine, &snapshot, &never);
  cpu_engine.destroy(engine);
  snapshot.best_score = 0;
  snapshot.evaluations = 0;
  return snapshot;
}

bool trial_time(Engine *engine, double seconds, Trial *trial, Error *error) {
  Snapshot snapshot = {0};
  bool working = engine->type->snapshot(engine, &snapshot, error);
  uint64_t before = snapshot.evaluations;
  double start = omp_get_wtime(), elapsed = 0;
  int done = 0;
  // Only a snapshot waits for a GPU. Doubling keeps them few, and ends within a third of the time.
  do {
    int generations = max_int(done, 1);
    working = working &&
              engine->type->advance(engine, trial_phase((uint64_t)done), generations, error) &&
              engine->type->snapshot(engine, &snapshot, error);
    done += generations;
    elapsed = omp_get_wtime() - start;
  } while (working && elapsed < seconds * 2 / 3);
  trial->generation_seconds = elapsed / done;
  trial->evaluations_per_second = (double)(snapshot.evaluations - before) / elapsed;
  snapshot_destroy(&snapshot);
  return working;
}

bool trial_run(const EngineType *type, const Problem *problem, const Snapshot *start,
               Resources resources, double seconds, Trial *trial, Error *error) {
  double began = omp_get_wtime();
  Engine *engine = type->create(problem, start, resources, error);
  if (!engine)
    return false;
  bool working = trial_time(engine, 0, trial, error);
  double until_warm = omp_get_wtime() - began;
  working = working && trial_time(engine, seconds, trial, error);
  trial->start_seconds = fmax(0, until_warm - trial->generation_seconds);
  type->destroy(engine);
  return working;
}
