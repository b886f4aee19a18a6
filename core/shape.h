// A flat, translucent shape, and the rules that it must keep.
#pragma once

#include "core/box.h"
#include "core/tuning.h"

enum { SHAPE_MIN_VERTICES = 3, SHAPE_MAX_VERTICES = 12 };

typedef enum { SHAPE_TRIANGLE, SHAPE_POLYGON } ShapeKind;

// sRGB. Whether `alpha` is premultiplied is up to the holder.
typedef struct {
  uint8_t red, green, blue, alpha;
} Colour;

// A simple polygon that runs clockwise on the screen, on a grid of SUBPIXELS steps to a pixel.
typedef struct {
  Colour colour; // Not premultiplied; `alpha` is the opacity.
  float gain;    // How far the shape lowered the squared error when it was last visited.
  int32_t count;
  Point points[SHAPE_MAX_VERTICES];
} Shape;

typedef struct {
  int vertices;
  int least_opacity, most_opacity;
  float sharpest_cosine; // The cosine of the least angle; 1 allows all.
  Box limits;            // Where vertices may lie.
} ShapeRules;

PORTABLE bool colours_are_equal(Colour a, Colour b) {
  return a.red == b.red && a.green == b.green && a.blue == b.blue && a.alpha == b.alpha;
}

PORTABLE int shape_next(const Shape *shape, int vertex) {
  return vertex + 1 == shape->count ? 0 : vertex + 1;
}

PORTABLE int shape_previous(const Shape *shape, int vertex) {
  return (vertex == 0 ? shape->count : vertex) - 1;
}

PORTABLE Box shape_bounds(const Shape *shape) {
  Box bounds = box_of_point(shape->points[0]);
  for (int vertex = 1; vertex < shape->count; vertex++)
    bounds = box_unite(bounds, box_of_point(shape->points[vertex]));
  return bounds;
}

// Twice the area of a triangle; positive if it runs clockwise.
PORTABLE int64_t turn(Point a, Point b, Point c) {
  return (int64_t)(b.x - a.x) * (c.y - a.y) - (int64_t)(b.y - a.y) * (c.x - a.x);
}

PORTABLE float distance_between(Point a, Point b) {
  float x = (float)(b.x - a.x), y = (float)(b.y - a.y);
  return sqrtf(x * x + y * y);
}

PORTABLE bool straddles(Point a, Point b, Point c, Point d) {
  int64_t first = turn(a, b, c), second = turn(a, b, d);
  return (first <= 0 && second >= 0) || (first >= 0 && second <= 0);
}

// Whether no two edges cross or touch. Edges on one line count as touching.
PORTABLE bool shape_is_simple(const Shape *shape) {
  for (int first = 0; first + 2 < shape->count; first++) {
    Point a = shape->points[first], b = shape->points[first + 1];
    for (int second = first + 2; second < shape->count - (first == 0); second++) {
      Point c = shape->points[second], d = shape->points[shape_next(shape, second)];
      if (straddles(a, b, c, d) && straddles(c, d, a, b))
        return false;
    }
  }
  return true;
}

// Whether the shape runs clockwise and is no hairline.
PORTABLE bool shape_has_body(const Shape *shape) {
  int64_t twice_area = 0;
  float length = 0;
  for (int vertex = 0; vertex < shape->count; vertex++) {
    Point from = shape->points[vertex], to = shape->points[shape_next(shape, vertex)];
    twice_area += turn(shape->points[0], from, to);
    length += distance_between(from, to);
  }
  return (float)twice_area > 2 * LEAST_THICKNESS * SUBPIXELS * length;
}

// Whether every spike and every notch is blunter than the angle with this cosine.
PORTABLE bool shape_is_blunt(const Shape *shape, float cosine) {
  for (int vertex = 0; vertex < shape->count; vertex++) {
    Point at = shape->points[vertex];
    Point a = shape->points[shape_previous(shape, vertex)];
    Point b = shape->points[shape_next(shape, vertex)];
    int64_t dot = (int64_t)(a.x - at.x) * (b.x - at.x) + (int64_t)(a.y - at.y) * (b.y - at.y);
    if ((float)dot > cosine * distance_between(at, a) * distance_between(at, b))
      return false;
  }
  return true;
}

PORTABLE bool shape_is_valid(const Shape *shape, const ShapeRules *rules) {
  return shape_has_body(shape) && shape_is_simple(shape) &&
         (rules->sharpest_cosine >= 1 || shape_is_blunt(shape, rules->sharpest_cosine));
}
