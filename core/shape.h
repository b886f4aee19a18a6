// A flat, translucent shape, on a grid of SUBPIXELS steps to a pixel.
#pragma once

#include "core/colour.h"
#include "core/kind.h"
#include "core/spot.h"
#include "core/tuning.h"

enum { SHAPE_MIN_VERTICES = 3, SHAPE_MAX_VERTICES = 12 };

// See Form for what the points and the breadth mean.
typedef struct {
  Colour colour; // Not premultiplied; `alpha` is the opacity.
  float gain;    // How far the shape lowered the squared error when it was last visited.
  int32_t count;
  Point points[SHAPE_MAX_VERTICES];
  ShapeKind kind;
  int32_t breadth;
} Shape;

// A shape with no points, which stands for none.
PORTABLE Shape shape_none(void) {
  Shape shape = {{0, 0, 0, 0}, 0, 0, {{0, 0}}, SHAPE_TRIANGLE, 0};
  return shape;
}

PORTABLE Form shape_form(const Shape *shape) { return kind_traits(shape->kind).form; }
PORTABLE bool shape_is_figure(const Shape *shape) { return shape_form(shape) != FORM_POLYGON; }

PORTABLE int shape_next(const Shape *shape, int vertex) {
  return vertex + 1 == shape->count ? 0 : vertex + 1;
}

PORTABLE int shape_previous(const Shape *shape, int vertex) {
  return (vertex == 0 ? shape->count : vertex) - 1;
}

// Twice the area of a triangle; positive if it runs clockwise.
PORTABLE int64_t turn(Point a, Point b, Point c) {
  return (int64_t)(b.x - a.x) * (c.y - a.y) - (int64_t)(b.y - a.y) * (c.x - a.x);
}

PORTABLE float distance_between(Point a, Point b) {
  return spot_length(spot_at((float)(b.x - a.x), (float)(b.y - a.y)));
}
