// What the threads of a block do together. Every thread must make each call. Sums have a fixed
// order.
#pragma once

#include "gpu/kernels.h"

#define DEVICE static __device__ __forceinline__

enum { WARP_SIZE = 32, BLOCK_WARPS = 8, BLOCK_SIZE = BLOCK_WARPS * WARP_SIZE };
static const unsigned WHOLE_WARP = 0xffffffffu;

// The kernel harness defines its own.
#ifndef LAUNCH
#define LAUNCH(kernel, grid, stream, ...) kernel<<<grid, BLOCK_SIZE, 0, stream>>>(__VA_ARGS__)
#endif

static inline dim3 grid_of(int x, int y) { return dim3((unsigned)x, (unsigned)y); }

DEVICE int thread_index(void) { return (int)threadIdx.x; }
DEVICE int lane_index(void) { return thread_index() % WARP_SIZE; }
DEVICE int warp_index(void) { return thread_index() / WARP_SIZE; }
DEVICE int grid_index(void) { return (int)blockIdx.x * BLOCK_SIZE + thread_index(); }
DEVICE bool is_leader(void) { return threadIdx.x == 0; }

// The sum over each aligned group of `width` lanes, in all of them.
DEVICE float group_sum(float value, int width) {
  for (int distance = width / 2; distance > 0; distance /= 2)
    value += __shfl_xor_sync(WHOLE_WARP, value, distance);
  return value;
}

// Replaces each of `count` values, at most 16, by its sum over the block.
DEVICE void block_sum(float *values, int count) {
  __shared__ float parts[16][BLOCK_WARPS];
#pragma unroll
  for (int index = 0; index < count; index++) {
    float part = group_sum(values[index], WARP_SIZE);
    if (lane_index() == 0)
      parts[index][warp_index()] = part;
  }
  __syncthreads();
#pragma unroll
  for (int index = 0; index < count; index++) {
    values[index] = 0;
    for (int warp = 0; warp < BLOCK_WARPS; warp++)
      values[index] += parts[index][warp];
  }
  __syncthreads();
}

// Numbers the threads whose flag is set, in order, from `*total` on, and adds their count to that.
DEVICE int block_rank(bool flag, int *total) {
  __shared__ int counts[BLOCK_WARPS];
  unsigned flags = __ballot_sync(WHOLE_WARP, flag);
  if (lane_index() == 0)
    counts[warp_index()] = __popc(flags);
  __syncthreads();
  int rank = *total + __popc(flags & ((1u << lane_index()) - 1));
  for (int warp = 0; warp < BLOCK_WARPS; warp++) {
    rank += warp < warp_index() ? counts[warp] : 0;
    *total += counts[warp];
  }
  __syncthreads();
  return rank;
}

// Whole numbers add up to the same in any order.
DEVICE void add_exactly(uint64_t *total, uint64_t value) {
  atomicAdd((unsigned long long *)total, (unsigned long long)value);
}

// Adds the values of a warp's lanes to a total.
DEVICE void warp_add(uint64_t *total, uint64_t value) {
  for (int distance = WARP_SIZE / 2; distance > 0; distance /= 2)
    value += __shfl_xor_sync(WHOLE_WARP, value, distance);
  if (lane_index() == 0)
    add_exactly(total, value);
}

// The weighted, squared difference of two Colours. Sixty-four of these fit 32 bits.
DEVICE uint32_t pixel_error(uint32_t drawn, uint32_t wanted, int32_t weight) {
  uint32_t differences = __vabsdiffu4(drawn, wanted);
  return __dp4a(differences, differences, 0u) * (uint32_t)weight;
}
