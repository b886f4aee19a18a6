// Picks the winner and makes it the parent, in one block.
#include "gpu/block.cuh"

DEVICE int better_child(const Brood *brood, int child, int other) {
  return child_outranks(brood->scores[child], child, brood->scores[other], other) ? child : other;
}

DEVICE int select_change(const Brood *brood) {
  __shared__ int winners[BLOCK_WARPS];
  int best = 0;
  for (int child = thread_index(); child < brood->size; child += BLOCK_SIZE)
    best = better_child(brood, child, best);
  for (int distance = WARP_SIZE / 2; distance > 0; distance /= 2)
    best = better_child(brood, __shfl_xor_sync(WHOLE_WARP, best, distance), best);
  if (lane_index() == 0)
    winners[warp_index()] = best;
  __syncthreads();
  for (int warp = 0; warp < BLOCK_WARPS; warp++)
    best = better_child(brood, winners[warp], best);
  return best;
}

DEVICE int select_proposals(const Brood *brood, Step step) {
  Outlook outlooks[BATCH_CHILDREN] = {{0, 0}};
  uint64_t evaluations = 0;
  for (int index = thread_index(); index <= brood->visits; index += BLOCK_SIZE) {
    evaluations += brood->proposals[index].evaluations;
    for (int child = 1; child < BATCH_CHILDREN; child++)
      outlook_add(&outlooks[child], brood, index, child);
  }
  warp_add(&brood->lineage->evaluations, evaluations);
  block_sum((float *)outlooks, BATCH_CHILDREN * sizeof(Outlook) / sizeof(float));
  return batch_select(step, brood->scores, outlooks);
}

// Packs a child's shapes into `next_shapes`, and returns their number.
DEVICE int gather(const Brood *brood, int child) {
  int count = 0;
  for (int first = 0; first < brood_slots(brood); first += BLOCK_SIZE) {
    int slot = first + thread_index();
    const Shape *shape = slot < brood_slots(brood) ? brood_shape(brood, child, slot) : NULL;
    int place = block_rank(shape != NULL, &count);
    if (shape) {
      brood->next_shapes[place] = *shape;
      brood->sieve.bounds[place] = shape_bounds(shape);
    }
  }
  return count;
}

static __global__ void select_winner(Brood brood, Step step) {
  __shared__ bool is_best;
  int winner = brood.guided ? select_proposals(&brood, step) : select_change(&brood);
  int count = gather(&brood, winner);
  if (is_leader())
    is_best = brood_succeed(&brood, step, winner, count);
  __syncthreads();
  for (int word = thread_index(); brood.guided && word * SIEVE_WORD < count; word += BLOCK_SIZE)
    sieve_fill_word(&brood.sieve, word, count);
  for (int slot = thread_index(); is_best && slot < count; slot += BLOCK_SIZE)
    brood.best_shapes[slot] = brood.next_shapes[slot];
}

void launch_select(const Brood *brood, Step step, cudaStream_t stream) {
  LAUNCH(select_winner, grid_of(1, 1), stream, *brood, step);
}
