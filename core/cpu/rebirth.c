#include "core/cpu/rebirth.h"

#include <stdlib.h>

#include "core/batch.h"

typedef struct {
  float standing;
  int index;
} Ranked;

static int by_standing(const void *first, const void *second) {
  const Ranked *a = first, *b = second;
  if (a->standing != b->standing)
    return a->standing < b->standing ? -1 : 1;
  return a->index - b->index;
}

float typical_gain(const Genome *genome) {
  Ranked sample[TYPICAL_SAMPLE] = {{0}};
  int count = sample_count(genome->count);
  for (int place = 0; place < count; place++)
    sample[place] = (Ranked){sample_gain(genome->shapes, genome->count, place), place};
  qsort(sample, (size_t)count, sizeof *sample, by_standing);
  return sample[count / 4].standing;
}

int rebirth_choose(const Genome *genome, Phase phase, float typical, Random *random, bool *doomed) {
  Ranked *weak = memory_allocate((size_t)genome->count, sizeof *weak);
  int weak_count = 0;
  for (int index = 0; index < genome->count; index++) {
    doomed[index] = false;
    float gain = genome->shapes[index].gain;
    if (gain <= typical)
      weak[weak_count++] = (Ranked){rebirth_standing(gain, random_roll(random).a), index};
  }
  qsort(weak, (size_t)weak_count, sizeof *weak, by_standing);
  int count = min_int(weak_count, phase_rebirths(phase, genome->count, random_roll(random).a));
  for (int place = 0; place < count; place++)
    doomed[weak[place].index] = true;
  free(weak);
  return count;
}

Cradle rebirth_place(const Stack *stack, const Portion *portion, int shapes, Random *random) {
  View view = stack->level.view;
  Point worst = {0, 0};
  float worst_error = -1;
  for (int sample = 0; sample < BIRTH_SAMPLES; sample++) {
    Point pixel = portion_sample(portion, view, random_roll(random));
    float error = level_error_at(&stack->level, stack->kernels, pixel);
    if (error > worst_error) {
      worst_error = error;
      worst = pixel;
    }
  }
  return cradle_at(worst, view, &stack->problem->rules, max_int(shapes, portion->crowd),
                   random_roll(random).a);
}
