// Counter-based random numbers: a roll depends only on what it is for, never on which thread or
// device asks, or when.
#pragma once

#include "core/portable.h"

#define R123_USE_SSE 0 // Philox needs none of Random123's intrinsics.
#ifdef __CUDACC__
#define R123_CUDA_DEVICE __host__ __device__
#endif
#include <Random123/philox.h>

typedef enum { RANDOM_CHILD, RANDOM_PLAN, RANDOM_ANNEAL } RandomPurpose;

// A stream of rolls for one purpose, for one shape or child, in one generation.
typedef struct {
  uint32_t seed, purpose, subject, next;
  uint64_t generation;
} Random;

typedef struct {
  uint32_t a, b, c, d;
} Roll;

PORTABLE Random random_stream(uint32_t seed, uint64_t generation, RandomPurpose purpose,
                              int subject) {
  Random random = {seed, (uint32_t)purpose, (uint32_t)subject, 0, generation};
  return random;
}

// The roll that lies `ahead` places further on in the stream.
PORTABLE Roll random_peek(const Random *random, int ahead) {
  philox4x32_ctr_t counter = {{random->next + (uint32_t)ahead, random->subject,
                               (uint32_t)random->generation, (uint32_t)(random->generation >> 32)}};
  philox4x32_key_t key = {{random->seed, random->purpose}};
  // Seven rounds are the fewest that pass BigCrush.
  philox4x32_ctr_t bits = philox4x32_R(7, counter, key);
  Roll roll = {bits.v[0], bits.v[1], bits.v[2], bits.v[3]};
  return roll;
}

PORTABLE Roll random_roll(Random *random) {
  Roll roll = random_peek(random, 0);
  random->next++;
  return roll;
}

// From 0 to `count` - 1, decided by the high bits.
PORTABLE int random_below(uint32_t bits, int count) {
  return (int)(((uint64_t)bits * (uint32_t)count) >> 32);
}

// In [0, 1).
PORTABLE float random_unit(uint32_t bits) { return (float)(int32_t)(bits >> 8) * 0x1p-24f; }

// Nearly normal, with a deviation of 1: the sum of four bytes.
PORTABLE float random_bell(uint32_t bits) {
  uint32_t pairs = (bits & 0x00ff00ffu) + (bits >> 8 & 0x00ff00ffu);
  return (float)((int32_t)((pairs & 0xffffu) + (pairs >> 16)) - 510) * (1.0f / 148);
}

// Nearly exponential, with a mean of 1. A float's bits are its logarithm to within 0.06, and,
// unlike logf, they vectorize and are the same on every device.
PORTABLE float random_exponential(uint32_t bits) {
  float unit = 1 - random_unit(bits);
  int32_t logarithm;
  memcpy(&logarithm, &unit, sizeof logarithm);
  return (float)(0x3f800000 - logarithm) * (0.6931f * 0x1p-23f);
}
