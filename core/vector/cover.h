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

static inline Stretch outline_rows(const Edge *edges, int count, int strip, Box clip) {
  int top = clip.bottom, bottom = clip.top;
  for (int edge = 0; edge < count; edge++) {
    Stretch rows = edge_rows(edges[edge], strip);
    top = min_int(top, rows.top);
    bottom = max_int(bottom, rows.bottom);
  }
  top = clamp_int(top, clip.top, clip.bottom - 1);
  return (Stretch){top, clamp_int(bottom, top, clip.bottom), 0};
}

static inline void cover_below_edge(Lanes *restrict shares, Stretch stretch, Edge edge, int strip) {
  Stretch passes = edge_rows(edge, strip);
  if (passes.top >= stretch.bottom)
    return;
  Lanes width, top, bottom, width_per_row;
  EACH_LANE {
    float column = (float)(strip * STRIP_WIDTH + lane);
    Crossing crossing = edge_crossing(edge, column, column + 1);
    Span span = crossing_span(crossing);
    width.lane[lane] = crossing.width;
    top.lane[lane] = span.top;
    bottom.lane[lane] = span.bottom;
    width_per_row.lane[lane] = span.width_per_row;
  }
  int y = max_int(passes.top, stretch.top);
  for (; y < min_int(passes.bottom, stretch.bottom); y++)
    EACH_LANE
      shares[y - stretch.top].lane[lane] += span_coverage(
          (Span){top.lane[lane], bottom.lane[lane], width_per_row.lane[lane]}, (float)y);
  for (; y < stretch.bottom; y++)
    EACH_LANE
      shares[y - stretch.top].lane[lane] += width.lane[lane];
}

static void cover(Coverage *coverage, const Shape *shape, View view, Box clip) {
  Edge edges[SHAPE_MAX_VERTICES];
  for (int vertex = 0; vertex < shape->count; vertex++)
    edges[vertex] = shape_edge(shape, vertex, view);
  Box box = box_intersect(view_pixels(view, shape_bounds(shape)), clip);
  coverage->first_strip = box.left / STRIP_WIDTH;
  coverage->strips =
      box_is_empty(box) ? 0 : divide_up(box.right, STRIP_WIDTH) - coverage->first_strip;
  coverage->rows = 0;

  Stretch *stretches =
      buffer_reserve(&coverage->stretches, (size_t)coverage->strips, sizeof *stretches);
  for (int index = 0; index < coverage->strips; index++) {
    stretches[index] = outline_rows(edges, shape->count, coverage->first_strip + index, box);
    stretches[index].start = coverage->rows;
    coverage->rows += (size_t)stretch_rows(stretches[index]);
  }
  memset(buffer_reserve(&coverage->shares, coverage->rows, sizeof(Lanes)), 0,
         coverage->rows * sizeof(Lanes));
  for (int index = 0; index < coverage->strips; index++)
    for (int edge = 0; edge < shape->count; edge++)
      cover_below_edge(shares_of(coverage, stretches[index]), stretches[index], edges[edge],
                       coverage->first_strip + index);
}
