// A thread paints a short column of pixels in its registers, so that it sets up each edge once for
// all of them, while a warp's reads and writes still run along a row.
#pragma once

#include "gpu/block.cuh"

enum { COLUMN_ROWS = 8 };

typedef struct {
  float channel[MAX_CHANNELS][COLUMN_ROWS];
  float transmittance[COLUMN_ROWS]; // Of what has been painted.
} Column;

DEVICE Box column_box(Point top) {
  Box box = {top.x, top.y, top.x + 1, top.y + COLUMN_ROWS};
  return box;
}

DEVICE void column_fill(Column *column, Ink ink) {
#pragma unroll
  for (int row = 0; row < COLUMN_ROWS; row++) {
    column->transmittance[row] = 1;
    for (int channel = 0; channel < MAX_CHANNELS; channel++)
      column->channel[channel][row] = ink.channel[channel];
  }
}

DEVICE void column_paint(Column *column, const Shape *shape, View view, Point top) {
  float coverage[COLUMN_ROWS];
  if (!shape_cover_column(shape, view, top, COLUMN_ROWS, coverage))
    return;
  Ink ink = ink_of_shape(shape->colour);
#pragma unroll
  for (int row = 0; row < COLUMN_ROWS; row++) {
    float share = coverage[row] * ink.opacity;
    column->transmittance[row] = blend(column->transmittance[row], 0, share);
    for (int channel = 0; channel < MAX_CHANNELS; channel++)
      column->channel[channel][row] =
          blend(column->channel[channel][row], ink.channel[channel], share);
  }
}

// The bytes of a Colour.
DEVICE uint32_t column_pixel(const Column *column, int row) {
  uint32_t pixel = 0;
  for (int channel = 0; channel < MAX_CHANNELS; channel++)
    pixel |= (uint32_t)channel_to_byte(column->channel[channel][row]) << 8 * channel;
  return pixel;
}
