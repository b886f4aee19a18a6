#include "app/mpi/edits.h"

#include <stdlib.h>

#include "core/memory.h"

// An edit is a word that holds its kind and its slot, and then a shape or a colour if it has one.
// An insertion goes under the shape in its slot.
typedef enum { EDIT_REPLACE, EDIT_INSERT, EDIT_REMOVE, EDIT_BACKGROUND, EDIT_KINDS } EditKind;

typedef struct {
  int slot, arrival;
  Shape shape;
} Insertion;

static void put_edit(Parcel *parcel, EditKind kind, int slot) {
  int word = slot * EDIT_KINDS + (int)kind;
  parcel_put(parcel, &word, sizeof word);
}

// No other portion has a shape within the old slots, so any pairing of old and new is right.
static void describe_gap(Parcel *parcel, const Shape *before, Slots old, const Shape *after,
                         Slots new) {
  for (; old.first < old.end && new.first < new.end; old.first++, new.first++)
    if (!shapes_are_identical(&after[new.first], &before[old.first])) {
      put_edit(parcel, EDIT_REPLACE, old.first);
      parcel_put_shape(parcel, &after[new.first], &before[old.first]);
    }
  for (; old.first < old.end; old.first++)
    put_edit(parcel, EDIT_REMOVE, old.first);
  for (; new.first < new.end; new.first++) {
    put_edit(parcel, EDIT_INSERT, old.end);
    parcel_put_shape(parcel, &after[new.first], &(Shape){0});
  }
}

// The shapes of other portions are in both genomes, in the same order, and part the gaps.
void edits_describe(Parcel *parcel, const Genome *before, const Genome *after,
                    const Portion *portion) {
  if (!colours_are_equal(before->background, after->background)) {
    put_edit(parcel, EDIT_BACKGROUND, 0);
    parcel_put(parcel, &after->background, sizeof after->background);
  }
  for (Slots old = {0}, new = {0}; old.end <= before->count;
       old.first = ++old.end, new.first = ++new.end) {
    while (old.end < before->count && portion_owns(portion, &before->shapes[old.end]))
      old.end++;
    while (new.end < after->count &&
           (old.end == before->count ||
            !shapes_are_identical(&after->shapes[new.end], &before->shapes[old.end])))
      new.end++;
    describe_gap(parcel, before->shapes, old, after->shapes, new);
  }
}

void edits_describe_removals(Parcel *parcel, const bool *doomed, int count) {
  for (int slot = 0; slot < count; slot++)
    if (doomed[slot])
      put_edit(parcel, EDIT_REMOVE, slot);
}

// Edits that would move other shapes are only noted. A removed shape is left with no points.
static void take_edit(Parcel *parcel, Genome *genome, Parcel *insertions) {
  int word = 0;
  parcel_take(parcel, &word, sizeof word);
  int kind = word % EDIT_KINDS, slot = word / EDIT_KINDS;
  if (kind == EDIT_REPLACE) {
    parcel_take_shape(parcel, &genome->shapes[slot]);
  } else if (kind == EDIT_REMOVE) {
    genome->shapes[slot].count = 0;
  } else if (kind == EDIT_BACKGROUND) {
    parcel_take(parcel, &genome->background, sizeof genome->background);
  } else {
    Insertion insertion = {.slot = slot, .arrival = (int)(insertions->size / sizeof insertion)};
    parcel_take_shape(parcel, &insertion.shape);
    parcel_put(insertions, &insertion, sizeof insertion);
  }
}

static int by_depth(const void *first, const void *second) {
  const Insertion *a = first, *b = second;
  return a->slot != b->slot ? a->slot - b->slot : a->arrival - b->arrival;
}

static void restack(Genome *genome, Insertion *insertions, size_t count) {
  Shape *shapes = memory_allocate_aligned((size_t)genome->capacity, sizeof *shapes);
  int stacked = 0;
  qsort(insertions, count, sizeof *insertions, by_depth);
  const Insertion *next = insertions;
  for (int slot = 0; slot <= genome->count; slot++) {
    for (; next < insertions + count && next->slot == slot; next++)
      shapes[stacked++] = next->shape;
    if (slot < genome->count && genome->shapes[slot].count > 0)
      shapes[stacked++] = genome->shapes[slot];
  }
  free(genome->shapes);
  genome->shapes = shapes;
  genome->count = stacked;
}

void edits_apply(Genome *genome, Parcel *parcels, int count) {
  Parcel insertions = {0};
  parcel_extend(&insertions, 0);
  for (Parcel *parcel = parcels; parcel < parcels + count; parcel++)
    while (!parcel_is_spent(parcel))
      take_edit(parcel, genome, &insertions);
  restack(genome, (Insertion *)insertions.bytes, insertions.size / sizeof(Insertion));
  parcel_destroy(&insertions);
}
