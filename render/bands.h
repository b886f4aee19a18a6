// A bitmap of any size, a band of rows at a time.
#pragma once

#include "core/genome.h"
#include "core/picture.h"

typedef struct {
  Size size;
  bool is_opaque;
  Picture band; // Its reader may change the pixels.
  int next_row;
  const Picture *picture; // To copy; or else
  const Genome *genome;   // to draw, with the reference rasterizer.
  int threads;
} Bands;

// These borrow their subject.
Bands bands_of_picture(const Picture *picture);
Bands bands_of_genome(const Genome *genome, Size size, int threads);
void bands_destroy(Bands *bands);

// Fills `band` with the next rows down. Returns false if there are none.
bool bands_advance(Bands *bands);
