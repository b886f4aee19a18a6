// The CPU's layout for pixels: upright strips, one vector wide, so that a shape's pixels follow one
// another in memory and a sum down the columns is a plain vector addition.
#pragma once

#include "core/memory.h"
#include "core/visit.h"

// One value for each pixel in a row of a strip.
typedef struct {
  _Alignas(64) float lane[STRIP_WIDTH];
} Lanes;

// The fields of `Sample`, for a box of pixels whose sides are multiples of STRIP_WIDTH.
typedef struct {
  Box box;
  Lanes *under; // For each row of each strip, a Lanes for each channel.
  Lanes *above; // Likewise `wanted`, and then one for the transmittance. Only a search has it.
} Canvas;

// The rows of one strip that a shape touches.
typedef struct {
  int top, bottom;
  size_t start; // Where its rows begin in the coverage's `shares`.
} Stretch;

// The share of each pixel that a shape covers.
typedef struct {
  int first_strip, strips;
  size_t rows;
  Buffer stretches; // A Stretch for each strip.
  Buffer shares;    // A Lanes for each row of each stretch.
} Coverage;

// A canvas for a search, in the two buffers' memory.
Canvas canvas_in(Box box, int channels, Buffer *under, Buffer *above);

void coverage_copy(Coverage *to, const Coverage *from);
void coverage_destroy(Coverage *coverage);

static inline Box strip_box(int strip, int top, int bottom) {
  return (Box){strip * STRIP_WIDTH, top, (strip + 1) * STRIP_WIDTH, bottom};
}

static inline size_t canvas_row(const Canvas *canvas, int strip, int y) {
  return (size_t)(strip - canvas->box.left / STRIP_WIDTH) * (size_t)box_height(canvas->box) +
         (size_t)(y - canvas->box.top);
}

static inline bool coverage_has_strip(const Coverage *coverage, int strip) {
  return (unsigned)(strip - coverage->first_strip) < (unsigned)coverage->strips;
}

static inline Stretch coverage_stretch(const Coverage *coverage, int strip) {
  return ((const Stretch *)coverage->stretches.data)[strip - coverage->first_strip];
}

static inline const Lanes *coverage_row(const Coverage *coverage, int strip, int y) {
  Stretch stretch = coverage_stretch(coverage, strip);
  return (const Lanes *)coverage->shares.data + stretch.start + (y - stretch.top);
}
