#include "core/cpu/kinship.h"

#include <stdlib.h>

#include "core/memory.h"
#include "core/portion.h"

static int bucket_of(const Shape *shape, int buckets) {
  Point first = shape->points[0], last = shape->points[shape->count - 1];
  uint32_t hash = 0;
  const int32_t values[] = {first.x, first.y, last.x, last.y};
  for (size_t index = 0; index < sizeof values / sizeof values[0]; index++)
    hash = (hash + (uint32_t)values[index]) * 0x9e3779b9u;
  return random_below(hash, buckets);
}

int *kinship_find(const Genome *earlier, const Genome *later) {
  int buckets = earlier->count + 1;
  // Each bucket is a list of slots, linked through `next`.
  int *heads = memory_allocate((size_t)buckets * 2, sizeof *heads), *next = heads + buckets;
  for (int bucket = 0; bucket < buckets; bucket++)
    heads[bucket] = NO_KIN;
  for (int slot = 0; slot < earlier->count; slot++) {
    int *head = &heads[bucket_of(&earlier->shapes[slot], buckets)];
    next[slot] = *head;
    *head = slot;
  }
  int *kin = memory_allocate((size_t)later->count, sizeof *kin);
  for (int slot = 0; slot < later->count; slot++) {
    int *link = &heads[bucket_of(&later->shapes[slot], buckets)];
    while (*link != NO_KIN && !shapes_are_identical(&earlier->shapes[*link], &later->shapes[slot]))
      link = &next[*link];
    kin[slot] = *link;
    if (*link != NO_KIN)
      *link = next[*link];
  }
  free(heads);
  return kin;
}
