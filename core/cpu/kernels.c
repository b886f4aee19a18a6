#include "core/cpu/kernels.h"

#include <stdlib.h>

// The number is that of the channels.
extern const Kernels kernels_baseline_3, kernels_baseline_4;
extern const Kernels kernels_avx2_3, kernels_avx2_4, kernels_avx512_3, kernels_avx512_4;

static const struct {
  const char *name;
  const Kernels *opaque, *transparent;
} levels[] = {
    {"baseline", &kernels_baseline_3, &kernels_baseline_4},
#ifdef __x86_64__
    {"avx2", &kernels_avx2_3, &kernels_avx2_4},
    {"avx512", &kernels_avx512_3, &kernels_avx512_4},
#endif
};

static VectorLevel widest_level(void) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") &&
      __builtin_cpu_supports("avx512dq"))
    return VECTOR_AVX512;
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
      __builtin_cpu_supports("bmi2"))
    return VECTOR_AVX2;
#endif
  return VECTOR_BASELINE;
}

VectorLevel vector_level(void) {
  const char *cap = getenv("VITRAL_VECTOR");
  VectorLevel level = VECTOR_BASELINE;
  while (level < widest_level() && !(cap && strcmp(cap, levels[level].name) == 0))
    level++;
  return level;
}

const char *vector_level_name(VectorLevel level) { return levels[level].name; }

const Kernels *kernels_for(VectorLevel level, bool transparent) {
  return transparent ? levels[level].transparent : levels[level].opaque;
}
