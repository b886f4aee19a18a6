#include "core/cpu/rebirth.h"

#include <stdlib.h>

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

// The shapes from the weakest up, with luck if `random` is given.
static Ranked *rank(const Genome *genome, Random *random) {
  Ranked *ranking = memory_allocate((size_t)genome->count, sizeof *ranking);
  for (int index = 0; index < genome->count; index++) {
    float gain = genome->shapes[index].gain;
    ranking[index] = (Ranked){random ? rebirth_standing(gain, random_roll(random).a) : gain, index};
  }
  qsort(ranking, (size_t)genome->count, sizeof *ranking, by_standing);
  return ranking;
}

float typical_gain(const Genome *genome) {
  Ranked *ranking = rank(genome, NULL);
  float gain = genome->count > 0 ? ranking[genome->count / 4].standing : 0;
  free(ranking);
  return gain;
}

int rebirth_choose(const Genome *genome, Phase phase, Random *random, bool *doomed) {
  int count = phase_rebirths(phase, genome->count, random_roll(random).a);
  memset(doomed, 0, (size_t)genome->count * sizeof *doomed);
  if (count == 0)
    return 0;
  Ranked *ranking = rank(genome, random);
  for (int place = 0; place < count; place++)
    doomed[ranking[place].index] = true;
  free(ranking);
  return count;
}

Cradle rebirth_place(const Stack *stack, int shapes, Random *random) {
  View view = stack->level.view;
  Point worst = {0, 0};
  float worst_error = -1;
  for (int sample = 0; sample < BIRTH_SAMPLES; sample++) {
    Roll roll = random_roll(random);
    Point pixel = {random_below(roll.a, view.width), random_below(roll.b, view.height)};
    float error = level_error_at(&stack->level, stack->kernels, pixel);
    if (error > worst_error) {
      worst_error = error;
      worst = pixel;
    }
  }
  return cradle_at(worst, view, shapes, random_roll(random).a);
}
