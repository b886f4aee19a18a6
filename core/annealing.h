// What changes as a cycle of guided evolution goes from hot to cold.
#pragma once

#include "core/random.h"
#include "core/tuning.h"

// One generation's place in the run.
typedef struct {
  uint64_t generation; // Keys its random numbers.
  int64_t position;    // In its cycle, from 0 to `length` - 1.
  int64_t length;
} Phase;

PORTABLE Phase phase_after(Phase phase, int generations) {
  int64_t position = phase.position + generations;
  Phase later = {phase.generation + (uint64_t)generations,
                 position < phase.length ? position : phase.length - 1, phase.length};
  return later;
}

// From near 0 to 1, which the last generation reaches.
PORTABLE float phase_progress(Phase phase) {
  return (float)(phase.position + 1) / (float)phase.length;
}

// `typical_gain` is that of the shape at the lower quartile.
PORTABLE float phase_temperature(Phase phase, float typical_gain) {
  float progress = phase_progress(phase);
  if (progress > QUENCH_START)
    return 0;
  float fall = powf(LAST_TEMPERATURE / FIRST_TEMPERATURE, progress);
  return max_float(typical_gain, 0) * FIRST_TEMPERATURE * fall;
}

// How many shapes are to be born again, rounded up or down by chance.
PORTABLE int phase_rebirths(Phase phase, int shapes, uint32_t bits) {
  float progress = phase_progress(phase);
  if (progress > REBIRTH_END)
    return 0;
  return (int)((float)shapes * REBIRTH_SHARE * (1 - progress) + random_unit(bits));
}

// The shapes of lowest standing are born again.
PORTABLE float rebirth_standing(float gain, uint32_t bits) {
  return gain * (1 + REBIRTH_LUCK * (2 * random_unit(bits) - 1));
}

// How many shapes a genome that is short of `wanted` gains at once.
PORTABLE int births_to_grow(int shapes, int wanted) {
  return min_int((int)((float)shapes * BIRTH_GROWTH) + 1, wanted - shapes);
}
