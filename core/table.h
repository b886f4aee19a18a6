// Reading an outline's tally from a table, along its edges alone.
//
// A table belongs to one colour and one window. It has a cell for each pixel, row by row, with the
// tally of the pixels above it in its column and the tally of its own.
#pragma once

#include "core/moments.h"
#include "core/outline.h"

typedef struct {
  __attribute__((aligned(16))) float benefit_above;
  float benefit, cost_above, cost;
} Cell;

// An edge on its way through a window's columns, measured from the window's corner.
typedef struct {
  float x, end;
  float y_at_zero, half_slope;
  float sign; // What the sum of its taps counts for.
} Walk;

// Where an edge reads the table in one column.
typedef struct {
  int cell;
  float above, within; // The weights of the cell's two tallies.
} Tap;

// Walks that keep step with longer ones read on past their end, with weights of 0, into one more
// row. That must hold zeros.
PORTABLE size_t table_cells(Box pixels) {
  return (size_t)box_width(pixels) * (size_t)(box_height(pixels) + 1) + 1;
}

PORTABLE Walk walk_along(Edge edge, Box pixels) {
  float left = (float)pixels.left, width = (float)box_width(pixels);
  // An edge adds what lies below it: the column's total, which cancels, less what lies above.
  Walk walk = {clamp_float(edge.left - left, 0, width), clamp_float(edge.right - left, 0, width),
               edge.y_at_left - (edge.left - left) * edge.slope - (float)pixels.top,
               0.5f * edge.slope, -edge.sign};
  return walk;
}

PORTABLE int walk_columns(Walk walk) { return (int)walk.end - (int)walk.x + 1; }

// The tap in the next column, which is `column`. Moves `x` to that column's end.
PORTABLE Tap walk_step(Walk *walk, int column, Box pixels) {
  float in = walk->x, out = min_float((float)(column + 1), walk->end);
  float y = (in + out) * walk->half_slope + walk->y_at_zero;
  y = min_float(y < 0 ? 0 : y, (float)box_height(pixels) * (1 - 0x1p-23f));
  Tap tap = {(int)y * box_width(pixels) + column, out - in, (out - in) * (y - (float)(int)y)};
  walk->x = out;
  return tap;
}
