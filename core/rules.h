// The rules that a shape must keep.
#pragma once

#include "core/figure.h"

// Widths on the grid.
typedef struct {
  int32_t least, most;
} StrokeRange;

typedef struct {
  int vertices; // Of a polygon.
  int least_opacity, most_opacity;
  float sharpest_cosine; // The cosine of a polygon's least angle; 1 allows all.
  Box limits;            // Where shapes may lie.
  Kinds kinds;
  StrokeRange strokes;
  const Palette *palette; // Lies where the rules are used. NULL allows every colour.
} ShapeRules;

// The points that a shape of this kind has, at most.
PORTABLE int rules_points(const ShapeRules *rules, ShapeKind kind) {
  return kind_traits(kind).points > 0 ? kind_traits(kind).points : rules->vertices;
}

// Within this many steps of a point, there is room for a valid shape of every kind.
PORTABLE int rules_least_room(const ShapeRules *rules) {
  return max_int(4 * SUBPIXELS,
                 kinds_have_form(rules->kinds, FORM_STROKE) ? 2 * rules->strokes.least : 0);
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

PORTABLE bool polygon_is_valid(const Shape *shape, const ShapeRules *rules) {
  return shape_has_body(shape) && shape_is_simple(shape) &&
         (rules->sharpest_cosine >= 1 || shape_is_blunt(shape, rules->sharpest_cosine));
}

// A stroke is longer than it is wide, and its outline never folds over itself.
PORTABLE bool stroke_is_valid(const Shape *shape, const ShapeRules *rules) {
  float width = (float)shape->breadth;
  return shape->breadth >= rules->strokes.least && shape->breadth <= rules->strokes.most &&
         distance_between(shape->points[0], shape->points[shape->count - 1]) >= width &&
         spine_is_gentle(figure_spine(shape), width / 2);
}

PORTABLE bool figure_is_valid(const Shape *shape, const ShapeRules *rules) {
  if (shape_form(shape) == FORM_STROKE)
    return stroke_is_valid(shape, rules);
  float length = 2 * distance_between(shape->points[0], shape->points[1]);
  return min_float(length, (float)shape->breadth) >= LEAST_BREADTH * SUBPIXELS;
}

// Whether the shape is valid, and lies within `limits`.
PORTABLE bool shape_is_valid(const Shape *shape, const ShapeRules *rules, Box limits) {
  return (shape_is_figure(shape) ? figure_is_valid(shape, rules)
                                 : polygon_is_valid(shape, rules)) &&
         box_holds(limits, shape_bounds(shape));
}
