// From a shape on the grid to the pixels that it covers.
//
// Everything is a sum over edges. An edge that runs to the right adds what lies below it, and one
// that runs to the left takes that away, which leaves the inside of a clockwise outline.
#pragma once

#include "core/contour.h"

// A raster of any size laid over the genome's canvas.
typedef struct {
  int width, height;
  float scale_x, scale_y; // Pixels to a grid step.
} View;

// An edge in pixels, stored from left to right.
typedef struct {
  float left, right, y_at_left, slope;
  float sign; // 1 if the outline runs to the right here, otherwise -1.
} Edge;

// The part of an edge within one column of pixels.
typedef struct {
  float width; // With the edge's sign; 0 if the edge misses the column.
  float y_in, y_out;
} Crossing;

// A crossing made ready for `span_coverage`.
typedef struct {
  float top, bottom, width_per_row;
} Span;

PORTABLE View view_of(int canvas_width, int canvas_height, int width, int height) {
  View view = {width, height, (float)width / (float)(canvas_width * SUBPIXELS),
               (float)height / (float)(canvas_height * SUBPIXELS)};
  return view;
}

// The working pixels in one of the view's.
PORTABLE float view_pixel_area(View view) {
  return 1 / (view.scale_x * view.scale_y * SUBPIXELS * SUBPIXELS);
}

PORTABLE Box view_box(View view) { return box_of_size(view.width, view.height); }

// The view's pixels that a box on the grid touches.
PORTABLE Box view_pixels(View view, Box grid) {
  Box pixels = {
      (int)floorf((float)grid.left * view.scale_x), (int)floorf((float)grid.top * view.scale_y),
      (int)ceilf((float)grid.right * view.scale_x), (int)ceilf((float)grid.bottom * view.scale_y)};
  return box_intersect(pixels, view_box(view));
}

// A box on the grid that holds a box of the view's pixels.
PORTABLE Box view_grid(View view, Box pixels) {
  Box grid = {(int)((float)pixels.left / view.scale_x), (int)((float)pixels.top / view.scale_y),
              (int)((float)pixels.right / view.scale_x) + 1,
              (int)((float)pixels.bottom / view.scale_y) + 1};
  return grid;
}

// A length in the view's pixels, on the grid.
PORTABLE float view_steps(View view, float pixels) {
  return pixels / max_float(view.scale_x, view.scale_y);
}

// The contour that every exact rasterizer draws.
PORTABLE Contour contour_to_draw(const Shape *shape, View view) {
  return contour_of(shape, shape_facets(shape, view_steps(view, DRAWN_TOLERANCE), MAX_CORNERS));
}

PORTABLE Edge edge_between(Spot from, Spot to, View view) {
  float x0 = from.x * view.scale_x, y0 = from.y * view.scale_y;
  float x1 = to.x * view.scale_x, y1 = to.y * view.scale_y;
  float sign = copysignf(1, x1 - x0);
  float slope = sign * (y1 - y0) / max_float(fabsf(x1 - x0), 1e-6f);
  float left = min_float(x0, x1);
  Edge edge = {left, max_float(x0, x1), y0 + (left - x0) * slope, slope, sign};
  return edge;
}

PORTABLE Edge contour_edge(const Contour *contour, int index, View view) {
  return edge_between(contour_corner(contour, index),
                      contour_corner(contour, contour_next(contour, index)), view);
}

// The part of the edge between two vertical lines.
PORTABLE Crossing edge_crossing(Edge edge, float left, float right) {
  float in = clamp_float(left, edge.left, edge.right);
  float out = clamp_float(right, edge.left, edge.right);
  Crossing crossing = {(out - in) * edge.sign, edge.y_at_left + (in - edge.left) * edge.slope,
                       edge.y_at_left + (out - edge.left) * edge.slope};
  return crossing;
}

PORTABLE Span crossing_span(Crossing crossing) {
  // A level edge is given a height, of a few float steps, to divide by.
  float top = min_float(crossing.y_in, crossing.y_out);
  float bottom =
      max_float(max_float(crossing.y_in, crossing.y_out), top + (fabsf(top) + 1) * 0x1p-20f);
  Span span = {top, bottom, crossing.width / (bottom - top)};
  return span;
}

// The signed area of the column's pixel in `row` that lies below the edge.
PORTABLE float span_coverage(Span span, float row) {
  float enters = clamp_float(row, span.top, span.bottom);
  float leaves = clamp_float(row + 1, span.top, span.bottom);
  float beside = (leaves - enters) * (row + 1 - 0.5f * (enters + leaves));
  return (enters - span.top + beside) * span.width_per_row;
}

// Sets the shape's coverage of `rows` pixels, from `top` downward. Returns false if it is all 0.
PORTABLE bool shape_cover_column(const Shape *shape, View view, Point top, int rows,
                                 float *coverage) {
  float above = 0; // What the edges above these pixels add to each.
  bool is_crossed = false;
  for (int row = 0; row < rows; row++)
    coverage[row] = 0;
  Contour contour = contour_to_draw(shape, view);
  Spot from = contour_corner(&contour, 0);
  for (int index = 0; index < contour.facets.count; index++) {
    Spot to = contour_corner(&contour, contour_next(&contour, index));
    Crossing crossing =
        edge_crossing(edge_between(from, to, view), (float)top.x, (float)(top.x + 1));
    from = to;
    if (crossing.width == 0 || min_float(crossing.y_in, crossing.y_out) >= (float)(top.y + rows))
      continue;
    if (max_float(crossing.y_in, crossing.y_out) <= (float)top.y) {
      above += crossing.width;
      continue;
    }
    is_crossed = true;
    Span span = crossing_span(crossing);
    for (int row = 0; row < rows; row++)
      coverage[row] += span_coverage(span, (float)(top.y + row));
  }
  for (int row = 0; row < rows; row++)
    coverage[row] += above;
  return is_crossed || above != 0;
}
