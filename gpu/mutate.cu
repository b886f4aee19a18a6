// Random mutation: a thread for each child.
#include "gpu/block.cuh"

static __global__ void mutate(Brood brood, uint64_t generation) {
  int child = grid_index();
  if (child >= brood.size)
    return;
  brood.changes[child] = brood_change(&brood, generation, child);
  brood.scores[child] = 0;
}

void launch_mutate(const Brood *brood, uint64_t generation, cudaStream_t stream) {
  LAUNCH(mutate, grid_of(divide_up(brood->size, BLOCK_SIZE), 1), stream, *brood, generation);
}
