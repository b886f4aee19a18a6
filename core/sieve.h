// Finds the shapes that meet a box, in their order in the stack, without looking at each.
//
// The canvas is cut into bands across and down. For each band, a set of bits says which shapes
// start no later than it, and another which end no earlier. Four such sets together hold those near
// a box.
#pragma once

#include "core/box.h"

enum { SIEVE_BANDS = 64, SIEVE_WORD = 32 };
typedef enum { SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM, SIDES } Side;

// The arrays lie where it is used.
typedef struct {
  Box *bounds;    // Of each slot, on the grid.
  uint32_t *bits; // `words` for each band of each side.
  int words;
  int shift_x, shift_y; // From a coordinate to its band.
} Sieve;

PORTABLE size_t sieve_size(const Sieve *sieve) {
  return (size_t)sieve->words * SIDES * SIEVE_BANDS;
}

// A side's bands are numbered towards the side opposite.
PORTABLE uint32_t *sieve_set(const Sieve *sieve, int side, int band) {
  return sieve->bits + (size_t)(side * SIEVE_BANDS + band) * (size_t)sieve->words;
}

PORTABLE int sieve_band(const Sieve *sieve, int side, Box box) {
  int place = side == SIDE_LEFT    ? box.left
              : side == SIDE_TOP   ? box.top
              : side == SIDE_RIGHT ? box.right
                                   : box.bottom;
  int band =
      min_int(max_int(place, 0) >> (side % 2 ? sieve->shift_y : sieve->shift_x), SIEVE_BANDS - 1);
  return side < SIDE_RIGHT ? band : SIEVE_BANDS - 1 - band;
}

// Brings one word of every set up to date with the bounds, of which there are `count`.
PORTABLE void sieve_fill_word(const Sieve *sieve, int word, int count) {
  for (int side = 0; side < SIDES; side++) {
    for (int band = 0; band < SIEVE_BANDS; band++)
      sieve_set(sieve, side, band)[word] = 0;
    for (int slot = word * SIEVE_WORD; slot < min_int(count, (word + 1) * SIEVE_WORD); slot++)
      sieve_set(sieve, side, sieve_band(sieve, side, sieve->bounds[slot]))[word] |=
          1u << slot % SIEVE_WORD;
    uint32_t so_far = 0;
    for (int band = 0; band < SIEVE_BANDS; band++)
      so_far = sieve_set(sieve, side, band)[word] |= so_far;
  }
}

// A pass up through the slots that meet a box.
typedef struct {
  const uint32_t *sets[SIDES];
  const Box *bounds;
  Box box;
  int word, words;
  uint32_t left; // The word's bits that have yet to be looked at.
} Sifting;

PORTABLE Sifting sieve_sift(const Sieve *sieve, Box box, int count) {
  Sifting sifting = {{NULL}, sieve->bounds, box, -1, divide_up(count, SIEVE_WORD), 0};
  // A shape's left side must not lie past the box's right, and so on.
  for (int side = 0; side < SIDES; side++)
    sifting.sets[side] =
        sieve_set(sieve, side, SIEVE_BANDS - 1 - sieve_band(sieve, (side + 2) % SIDES, box));
  return sifting;
}

// The next slot, or -1.
PORTABLE int sifting_next(Sifting *sifting) {
  for (;;) {
    while (!sifting->left) {
      int word = ++sifting->word;
      if (word >= sifting->words)
        return -1;
      sifting->left = sifting->sets[0][word] & sifting->sets[1][word] & sifting->sets[2][word] &
                      sifting->sets[3][word];
    }
    int slot = sifting->word * SIEVE_WORD + lowest_bit(sifting->left);
    sifting->left &= sifting->left - 1;
    if (box_meets(sifting->bounds[slot], sifting->box))
      return slot;
  }
}
