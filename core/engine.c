#include "core/engine.h"

#include <omp.h>

Snapshot snapshot_blank(const Problem *problem) {
  return (Snapshot){.current = problem_blank_genome(problem),
                    .best = problem_blank_genome(problem)};
}

void snapshot_copy(Snapshot *to, const Snapshot *from) {
  genome_copy(&to->current, &from->current);
  genome_copy(&to->best, from->best_score > 0 ? &from->best : &from->current);
  to->best_score = from->best_score;
  to->evaluations = from->evaluations;
}

void snapshot_destroy(Snapshot *snapshot) {
  genome_destroy(&snapshot->current);
  genome_destroy(&snapshot->best);
  *snapshot = (Snapshot){0};
}

void snapshot_keep_best(Snapshot *snapshot, double score) {
  if (snapshot->best_score > 0 && score > snapshot->best_score)
    return;
  genome_copy(&snapshot->best, &snapshot->current);
  snapshot->best_score = score;
}

int resources_threads(Resources resources) {
  // Threads wait for one another, so more of them than processors only costs time.
  int wanted = resources.threads ? resources.threads : omp_get_max_threads();
  return min_int(wanted, omp_get_num_procs());
}

int resources_tiles(Resources resources, int wanted) {
  return resources.tiles ? min_int(resources.tiles, wanted) : wanted;
}
