// What lets one header serve the C compiler and nvcc alike.
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

// Marks a scalar function that runs on the host and on the device. It is always inlined, so that
// the loop around it can be vectorized.
#ifdef __CUDACC__
#define PORTABLE static __host__ __device__ __forceinline__
#else
#define PORTABLE static inline __attribute__((always_inline))
#endif

PORTABLE int min_int(int a, int b) { return a < b ? a : b; }
PORTABLE int max_int(int a, int b) { return a > b ? a : b; }
PORTABLE int clamp_int(int value, int low, int high) { return min_int(max_int(value, low), high); }
PORTABLE int divide_up(int value, int divisor) { return (value + divisor - 1) / divisor; }

// Unlike fminf and fmaxf, these are one instruction.
PORTABLE float min_float(float a, float b) { return a < b ? a : b; }
PORTABLE float max_float(float a, float b) { return a > b ? a : b; }
PORTABLE float clamp_float(float value, float low, float high) {
  return min_float(max_float(value, low), high);
}
PORTABLE int round_to_int(float value) { return (int)(value + copysignf(0.5f, value)); }

// The place of the lowest bit that is set. There must be one.
PORTABLE int lowest_bit(uint32_t bits) {
#ifdef __CUDA_ARCH__
  return __ffs((int)bits) - 1;
#else
  return __builtin_ctz(bits);
#endif
}
