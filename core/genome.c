#include "core/genome.h"

#include <stdlib.h>

#include "core/memory.h"

Genome genome_create(int width, int height, Colour background, int capacity) {
  return (Genome){.width = width,
                  .height = height,
                  .background = background,
                  .capacity = capacity,
                  .shapes = memory_allocate((size_t)capacity, sizeof(Shape))};
}

void genome_destroy(Genome *genome) {
  free(genome->shapes);
  *genome = (Genome){0};
}

void genome_copy(Genome *to, const Genome *from) {
  bool fits = to->shapes && to->capacity >= from->count;
  Genome copy = *from;
  copy.capacity = fits ? to->capacity : from->capacity;
  copy.shapes = fits ? to->shapes : memory_allocate((size_t)copy.capacity, sizeof(Shape));
  memcpy(copy.shapes, from->shapes, (size_t)copy.count * sizeof(Shape));
  if (!fits)
    free(to->shapes);
  *to = copy;
}

static int by_falling_gain(const void *first, const void *second) {
  const Shape *a = *(const Shape *const *)first, *b = *(const Shape *const *)second;
  if (a->gain != b->gain)
    return a->gain < b->gain ? 1 : -1;
  return a > b ? 1 : -1;
}

void genome_keep_strongest(Genome *genome, int most) {
  Shape **ranks = memory_allocate((size_t)genome->count, sizeof(Shape *));
  for (int slot = 0; slot < genome->count; slot++)
    ranks[slot] = &genome->shapes[slot];
  qsort(ranks, (size_t)genome->count, sizeof(Shape *), by_falling_gain);
  for (int rank = most; rank < genome->count; rank++)
    ranks[rank]->count = 0;
  free(ranks);
  int kept = 0;
  for (int slot = 0; slot < genome->count; slot++)
    if (genome->shapes[slot].count > 0)
      genome->shapes[kept++] = genome->shapes[slot];
  genome->count = kept;
}

Parent genome_as_parent(const Genome *genome) {
  return (Parent){genome->shapes, genome->count, genome->background};
}

void change_rearrange(const Change *change, void *items, int count, size_t size) {
  if (change->kind == CHANGE_NONE || change->kind == CHANGE_SHAPE)
    return;
  // One item is lifted out, and put down again once those in between have closed up.
  int from = change->kind == CHANGE_INSERT ? count : change_takes(change);
  int to = change->kind == CHANGE_REMOVE ? count - 1 : change->slot;
  char *bytes = items, lifted[sizeof(Shape)];
  char *low = bytes + (size_t)min_int(from, to) * size;
  memcpy(lifted, bytes + (size_t)from * size, size);
  memmove(from < to ? low : low + size, from < to ? low + size : low,
          (size_t)abs(to - from) * size);
  memcpy(bytes + (size_t)to * size, lifted, size);
}

void genome_apply(Genome *genome, const Change *change) {
  change_rearrange(change, genome->shapes, genome->count, sizeof(Shape));
  if (change->kind != CHANGE_NONE && change->kind != CHANGE_REMOVE)
    genome->shapes[change->slot] = change->shape;
  genome->count = child_count(change, genome->count);
  genome->background = change->background;
}

View genome_view(const Genome *genome, int width, int height) {
  return view_of(genome->width, genome->height, width, height);
}
