#include "app/mpi/parcel.h"

#include <stdlib.h>

#include "core/memory.h"

enum { WORD_SIZE = 4, SHAPE_WORDS = sizeof(Shape) / WORD_SIZE, MASK_SIZE = (SHAPE_WORDS + 7) / 8 };
_Static_assert(sizeof(Shape) % WORD_SIZE == 0, "a shape is sent as whole words");

void *parcel_extend(Parcel *parcel, size_t size) {
  if (!parcel->bytes || parcel->size + size > parcel->capacity) {
    parcel->capacity = 2 * parcel->size + size;
    char *larger = memory_allocate(parcel->capacity, 1);
    if (parcel->bytes)
      memcpy(larger, parcel->bytes, parcel->size);
    free(parcel->bytes);
    parcel->bytes = larger;
  }
  parcel->size += size;
  return parcel->bytes + parcel->size - size;
}

void parcel_destroy(Parcel *parcel) {
  free(parcel->bytes);
  *parcel = (Parcel){0};
}

void parcel_put(Parcel *parcel, const void *bytes, size_t size) {
  memcpy(parcel_extend(parcel, size), bytes, size);
}

void parcel_take(Parcel *parcel, void *bytes, size_t size) {
  memcpy(bytes, parcel->bytes + parcel->taken, size);
  parcel->taken += size;
}

bool parcel_is_spent(const Parcel *parcel) { return parcel->taken == parcel->size; }

Parcel parcel_of_kind(int kind) {
  Parcel parcel = {0};
  parcel_put(&parcel, &kind, sizeof kind);
  return parcel;
}

int parcel_take_kind(Parcel *parcel) {
  int kind = 0;
  parcel_take(parcel, &kind, sizeof kind);
  return kind;
}

void parcel_put_picture(Parcel *parcel, const Picture *picture) {
  Size size = picture ? (Size){picture->width, picture->height} : (Size){0};
  parcel_put(parcel, &size, sizeof size);
  if (picture)
    parcel_put(parcel, picture->pixels, picture_area(picture) * sizeof(Colour));
}

Picture parcel_take_picture(Parcel *parcel) {
  Size size;
  parcel_take(parcel, &size, sizeof size);
  if (size.width == 0)
    return (Picture){0};
  Picture picture = picture_create(size.width, size.height);
  parcel_take(parcel, picture.pixels, picture_area(&picture) * sizeof(Colour));
  return picture;
}

void parcel_put_shape(Parcel *parcel, const Shape *shape, const Shape *old) {
  const char *words = (const char *)shape, *old_words = (const char *)old;
  uint8_t mask[MASK_SIZE] = {0};
  char changed[sizeof *shape];
  size_t size = 0;
  for (size_t word = 0; word < SHAPE_WORDS; word++)
    if (memcmp(words + word * WORD_SIZE, old_words + word * WORD_SIZE, WORD_SIZE) != 0) {
      mask[word / 8] |= (uint8_t)(1 << word % 8);
      memcpy(changed + size, words + word * WORD_SIZE, WORD_SIZE);
      size += WORD_SIZE;
    }
  parcel_put(parcel, mask, sizeof mask);
  parcel_put(parcel, changed, size);
}

void parcel_take_shape(Parcel *parcel, Shape *shape) {
  uint8_t mask[MASK_SIZE];
  parcel_take(parcel, mask, sizeof mask);
  for (size_t word = 0; word < SHAPE_WORDS; word++)
    if (mask[word / 8] >> word % 8 & 1)
      parcel_take(parcel, (char *)shape + word * WORD_SIZE, WORD_SIZE);
}

static void put_genome(Parcel *parcel, const Genome *genome) {
  parcel_put(parcel, &genome->background, sizeof genome->background);
  parcel_put(parcel, &genome->count, sizeof genome->count);
  for (int slot = 0; slot < genome->count; slot++)
    parcel_put_shape(parcel, &genome->shapes[slot], &(Shape){0});
}

static void take_genome(Parcel *parcel, Genome *genome) {
  parcel_take(parcel, &genome->background, sizeof genome->background);
  parcel_take(parcel, &genome->count, sizeof genome->count);
  memset(genome->shapes, 0, (size_t)genome->count * sizeof(Shape));
  for (int slot = 0; slot < genome->count; slot++)
    parcel_take_shape(parcel, &genome->shapes[slot]);
}

void parcel_put_snapshot(Parcel *parcel, const Snapshot *snapshot) {
  put_genome(parcel, &snapshot->current);
  put_genome(parcel, &snapshot->best);
  parcel_put(parcel, &snapshot->best_score, sizeof snapshot->best_score);
  parcel_put(parcel, &snapshot->evaluations, sizeof snapshot->evaluations);
}

void parcel_take_snapshot(Parcel *parcel, Snapshot *snapshot) {
  take_genome(parcel, &snapshot->current);
  take_genome(parcel, &snapshot->best);
  parcel_take(parcel, &snapshot->best_score, sizeof snapshot->best_score);
  parcel_take(parcel, &snapshot->evaluations, sizeof snapshot->evaluations);
}
