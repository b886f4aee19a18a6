#include "core/sieve_host.h"

#include <stdlib.h>

static int shift_for(int length) {
  int shift = 0;
  while (length > SIEVE_BANDS << shift)
    shift++;
  return shift;
}

Sieve sieve_create(Box canvas, int capacity) {
  Sieve sieve = {.bounds = memory_allocate((size_t)capacity, sizeof(Box)),
                 .words = divide_up(capacity, SIEVE_WORD),
                 .shift_x = shift_for(canvas.right),
                 .shift_y = shift_for(canvas.bottom)};
  sieve.bits = memory_allocate(sieve_size(&sieve), sizeof *sieve.bits);
  return sieve;
}

void sieve_destroy(Sieve *sieve) {
  free(sieve->bounds);
  free(sieve->bits);
  *sieve = (Sieve){0};
}

void sieve_update(const Sieve *sieve, const Shape *shapes, int count, int first, int end) {
  for (int slot = first; slot < min_int(end, count); slot++)
    sieve->bounds[slot] = shape_bounds(&shapes[slot]);
  for (int word = first / SIEVE_WORD; word < divide_up(end, SIEVE_WORD); word++)
    sieve_fill_word(sieve, word, count);
}

int sieve_list(const Sieve *sieve, Box box, int count, Buffer *slots) {
  int *list = buffer_reserve(slots, (size_t)count + 1, sizeof *list), length = 0;
  Sifting sifting = sieve_sift(sieve, box, count);
  while ((list[length] = sifting_next(&sifting)) >= 0)
    length++;
  return length;
}
