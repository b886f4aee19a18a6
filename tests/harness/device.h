// The device's language, for a host compiler. The build puts this before each .cu file.
#pragma once

#include <cstring>

#include "tests/harness/internal.h"

#undef __shared__
#undef __forceinline__
#undef __launch_bounds__
#define __shared__ static thread_local
#define __forceinline__ inline
#define __launch_bounds__(...)
#define threadIdx harness::thread_index
#define blockIdx harness::block_index
#define LAUNCH(kernel, grid, stream, ...)                                                          \
  ((void)(stream), harness::launch(grid, BLOCK_SIZE, [&] { kernel(__VA_ARGS__); }))

inline void __syncthreads() { harness::synchronize_block(); }

template <typename Value> Value __shfl_sync(unsigned, Value value, int lane) {
  unsigned long long bits = 0;
  std::memcpy(&bits, &value, sizeof value);
  std::memcpy(&value, &harness::exchange(bits)[lane], sizeof value);
  return value;
}

template <typename Value> Value __shfl_xor_sync(unsigned mask, Value value, int distance) {
  return __shfl_sync(mask, value, static_cast<int>(threadIdx.x % 32) ^ distance);
}

inline unsigned __ballot_sync(unsigned, bool flag) {
  const unsigned long long *flags = harness::exchange(flag);
  unsigned ballot = 0;
  for (int lane = 0; lane < 32; lane++)
    ballot |= static_cast<unsigned>(flags[lane]) << lane;
  return ballot;
}

inline int __popc(unsigned bits) { return __builtin_popcount(bits); }

inline void atomicAdd(unsigned long long *total, unsigned long long value) { *total += value; }

inline unsigned __vabsdiffu4(unsigned a, unsigned b) {
  unsigned differences = 0;
  for (int shift = 0; shift < 32; shift += 8)
    differences |= static_cast<unsigned>(std::abs(int(a >> shift & 255) - int(b >> shift & 255)))
                   << shift;
  return differences;
}

inline unsigned __dp4a(unsigned a, unsigned b, unsigned sum) {
  for (int shift = 0; shift < 32; shift += 8)
    sum += (a >> shift & 255) * (b >> shift & 255);
  return sum;
}

template <typename Texel> Texel tex2D(cudaTextureObject_t texture, float x, float y) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the handle is an integer.
  const cudaArray *array = reinterpret_cast<const cudaArray *>(texture);
  harness::require(array->texels, "a texture must be mapped to be read");
  return array->texels[static_cast<size_t>(y) * array->width + static_cast<size_t>(x)];
}
