// What the harness's own files share.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <functional>

#include <cuda_runtime_api.h>

#include "tests/harness/harness.h"

// An OpenGL texture's pixels, while it is mapped.
struct cudaArray {
  int width, height;
  uchar4 *texels;
};

namespace harness {

inline thread_local HarnessCounts counts;
inline thread_local cudaError_t fault; // Sticks, as a real one does.
inline thread_local uint3 thread_index, block_index;

inline long setting(const char *name, long otherwise) {
  const char *text = std::getenv(name);
  return text ? std::strtol(text, nullptr, 10) : otherwise;
}

inline void require(bool condition, const char *rule) {
  if (!condition) {
    std::fprintf(stderr, "kernel harness: %s\n", rule);
    std::abort();
  }
}

// Aligned as the device's is, and full of rubbish.
void *allocate(size_t bytes);

void launch(dim3 grid, int block_size, const std::function<void()> &kernel);
void synchronize_block();

// Every lane of a warp offers a value, and gets all 32.
const unsigned long long *exchange(unsigned long long value);

} // namespace harness
