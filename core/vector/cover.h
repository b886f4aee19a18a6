// The exact area that a shape covers in each pixel.
#pragma once

#include "core/vector/lanes.h"

// The rows in which an edge passes through a strip; none if it misses.
static inline Stretch edge_rows(Edge edge, int strip) {
  float left = (float)(strip * STRIP_WIDTH);
  Crossing crossing = edge_crossing(edge, left, left + STRIP_WIDTH);
  if (crossing.width == 0)
    return (Stretch){INT32_MAX, INT32_MIN, 0};
  return (Stretch){(int)floorf(min_float(crossing.y_in, crossing.y_out)),
                   (int)ceilf(max_float(crossing.y_in, crossing.y_out)), 0};
}

// Adds what lies below an edge, which passes through these rows, or, if `fresh`, sets it.
PORTABLE void cover_below_edge(Lanes *restrict shares, Stretch stretch, Edge edge, Stretch passes,
                               int strip, bool fresh) {
  int first = fresh ? 0 : clamp_int(passes.top, stretch.top, stretch.bottom) - stretch.top;
  int end = clamp_int(passes.bottom, stretch.top, stretch.bottom) - stretch.top;
  Lanes width, top, bottom, width_per_row, y;
  EACH_LANE {
    float column = (float)(strip * STRIP_WIDTH + lane);
    Crossing crossing = edge_crossing(edge, column, column + 1);
    Span span = crossing_span(crossing);
    width.lane[lane] = crossing.width;
    top.lane[lane] = span.top;
    bottom.lane[lane] = span.bottom;
    width_per_row.lane[lane] = span.width_per_row;
    y.lane[lane] = (float)(stretch.top + first);
  }
  for (int row = first; row < end; row++)
    EACH_LANE
      shares[row].lane[lane] =
          (fresh ? 0 : shares[row].lane[lane]) +
          span_coverage((Span){top.lane[lane], bottom.lane[lane], width_per_row.lane[lane]},
                        y.lane[lane]++);
  for (int row = end; row < stretch_rows(stretch); row++)
    EACH_LANE
      shares[row].lane[lane] = (fresh ? 0 : shares[row].lane[lane]) + width.lane[lane];
}

// Lists the corners, and then the first again.
static inline void trace(const Contour *contour, Spot *restrict corners) {
  for (int index = 0; index < contour->facets.count; index++)
    corners[index] = contour_corner(contour, index);
  corners[contour->facets.count] = corners[0];
}

// A shape's edges in a view, and the pixels and strips that it can touch.
typedef struct {
  Edge edges[MAX_CORNERS];
  int count;
  Box box;
  int first_strip, strips;
} Outline;

static inline void outline_set(Outline *outline, const Shape *shape, View view, Box clip) {
  Contour contour = contour_to_draw(shape, view);
  Spot corners[MAX_CORNERS + 1];
  trace(&contour, corners);
  outline->count = contour.facets.count;
  for (int index = 0; index < outline->count; index++)
    outline->edges[index] = edge_between(corners[index], corners[index + 1], view);
  Box box = outline->box = box_intersect(view_pixels(view, shape_bounds(shape)), clip);
  outline->first_strip = box.left / STRIP_WIDTH;
  outline->strips =
      box_is_empty(box) ? 0 : divide_up(box.right, STRIP_WIDTH) - outline->first_strip;
}

static inline Stretch outline_rows(const Outline *outline, int strip) {
  Box clip = outline->box;
  int top = clip.bottom, bottom = clip.top;
  for (int edge = 0; edge < outline->count; edge++) {
    Stretch rows = edge_rows(outline->edges[edge], strip);
    top = min_int(top, rows.top);
    bottom = max_int(bottom, rows.bottom);
  }
  top = clamp_int(top, clip.top, clip.bottom - 1);
  return (Stretch){top, clamp_int(bottom, top, clip.bottom), 0};
}

static inline void cover_strip(Lanes *shares, Stretch stretch, const Outline *outline, int strip) {
  Stretch passes[MAX_CORNERS];
  int highest = 0;
  passes[0] = edge_rows(outline->edges[0], strip);
  for (int edge = 1; edge < outline->count; edge++) {
    passes[edge] = edge_rows(outline->edges[edge], strip);
    highest = passes[edge].top < passes[highest].top ? edge : highest;
  }
  // The highest edge reaches every row, so it spares clearing them.
  cover_below_edge(shares, stretch, outline->edges[highest], passes[highest], strip, true);
  for (int edge = 0; edge < outline->count; edge++)
    if (edge != highest && passes[edge].top < stretch.bottom)
      cover_below_edge(shares, stretch, outline->edges[edge], passes[edge], strip, false);
}

static void cover(Coverage *coverage, const Shape *shape, View view, Box clip) {
  Outline outline;
  outline_set(&outline, shape, view, clip);
  coverage->first_strip = outline.first_strip;
  coverage->strips = outline.strips;
  coverage->rows = 0;
  Stretch *stretches =
      buffer_reserve(&coverage->stretches, (size_t)outline.strips, sizeof *stretches);
  for (int index = 0; index < outline.strips; index++) {
    stretches[index] = outline_rows(&outline, outline.first_strip + index);
    stretches[index].start = coverage->rows;
    coverage->rows += (size_t)stretch_rows(stretches[index]);
  }
  buffer_reserve(&coverage->shares, coverage->rows, sizeof(Lanes));
  for (int index = 0; index < outline.strips; index++)
    cover_strip(shares_of(coverage, stretches[index]), stretches[index], &outline,
                outline.first_strip + index);
}
