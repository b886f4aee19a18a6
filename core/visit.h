// The geometry of a visit, in which one shape is annealed against a table of its surroundings.
#pragma once

#include "core/moments.h"
#include "core/moves.h"
#include "core/target.h"

typedef struct {
  Box pixels; // What the visit reads and changes, in whole strips.
  Box limits; // Where the shape may go, on the grid.
} Window;

// Where a shape is to be born, on the grid.
typedef struct {
  Point centre;
  float radius;
} Cradle;

// As view_pixels, but a box that misses the view gets the nearest row or column.
PORTABLE Box view_nearest_pixels(View view, Box grid) {
  Box pixels = view_pixels(view, grid);
  pixels.left = min_int(pixels.left, view.width - 1);
  pixels.top = min_int(pixels.top, view.height - 1);
  pixels.right = max_int(pixels.right, pixels.left + 1);
  pixels.bottom = max_int(pixels.bottom, pixels.top + 1);
  return pixels;
}

// A window that holds a box on the grid. Where it meets the canvas's border, shapes may overhang.
PORTABLE Window window_around(Box grid, View view, const ShapeRules *rules) {
  Box pixels = box_align_to_strips(view_nearest_pixels(view, grid)), limits = rules->limits;
  // A step short of each side, so that no rounding lets a shape out.
  if (pixels.left > 0)
    limits.left = (int)((float)pixels.left / view.scale_x) + 2;
  if (pixels.top > 0)
    limits.top = (int)((float)pixels.top / view.scale_y) + 2;
  if (pixels.right < view.width)
    limits.right = (int)((float)pixels.right / view.scale_x) - 1;
  if (pixels.bottom < view.height)
    limits.bottom = (int)((float)pixels.bottom / view.scale_y) - 1;
  Window window = {pixels, limits};
  return window;
}

// How far a visit may carry a shape with these bounds, in grid steps.
PORTABLE float visit_margin(Box bounds, View view) {
  float extent = (float)max_int(box_width(bounds), box_height(bounds));
  return MARGIN_SHARE * extent + view_steps(view, MARGIN_PIXELS);
}

PORTABLE float visit_reach(const Shape *shape, View view) {
  return REACH_SHARE * visit_margin(shape_bounds(shape), view);
}

// Fits the shape's colour, and returns the gain that it had with its old one. Both gains are in
// working pixels, whatever the view.
PORTABLE float visit_refit(const Moments *moments, const ShapeRules *rules, View view,
                           Shape *shape) {
  float old_gain =
      tally_gain(moments_tally(moments, shape->colour), (float)shape->colour.alpha / 255);
  moments_fit(moments, rules, shape);
  shape->gain *= view_pixel_area(view);
  return old_gain * view_pixel_area(view);
}

// The true gain that an annealed shape must pass to replace this one.
PORTABLE float visit_bar(const Shape *shape, float temperature) {
  return shape->gain - TOLERATED_LOSS * temperature;
}

PORTABLE Window window_of_shape(const Shape *shape, View view, const ShapeRules *rules) {
  Box bounds = shape_bounds(shape);
  return window_around(box_grow(bounds, (int)visit_margin(bounds, view)), view, rules);
}

// In [0, 1), and evenly spread over any run of generations.
PORTABLE float generation_luck(uint64_t generation) {
  const uint32_t golden_step = 0x9e3779b9u;
  return random_unit((uint32_t)generation * golden_step);
}

// Whether a shape has its turn. Those of a costly one are evenly spread over the generations.
PORTABLE bool window_is_due(Window window, View view, int shapes, uint64_t generation) {
  float area = (float)box_width(window.pixels) * (float)box_height(window.pixels);
  float affordable = COSTLY_WINDOW * (float)view.width * (float)view.height / (float)shapes;
  return area * generation_luck(generation) < affordable;
}

// A cradle at a pixel, sized at random for a picture that has `shapes` shapes.
PORTABLE Cradle cradle_at(Point pixel, View view, const ShapeRules *rules, int shapes,
                          uint32_t bits) {
  float width = (float)view.width / view.scale_x, height = (float)view.height / view.scale_y;
  float unit = random_unit(bits);
  float radius = BIRTH_RADIUS * sqrtf(width * height / (float)shapes) * (0.5f + 1.5f * unit * unit);
  Point centre = {(int)(((float)pixel.x + 0.5f) / view.scale_x),
                  (int)(((float)pixel.y + 0.5f) / view.scale_y)};
  int room = rules_least_room(rules);
  Cradle cradle = {box_clamp(box_grow(rules->limits, -room), centre),
                   max_float(radius, (float)room)};
  return cradle;
}

PORTABLE Window window_of_cradle(Cradle cradle, View view, const ShapeRules *rules) {
  return window_around(box_grow(box_of_point(cradle.centre), (int)cradle.radius), view, rules);
}

// A candidate for birth. The first is regular, and always valid; the others may not be.
PORTABLE Shape cradle_candidate(Cradle cradle, int attempt, Random *random, const ShapeRules *rules,
                                Box limits) {
  if (attempt == 0) {
    Point at = cradle.centre;
    int room = min_int(min_int(at.x - limits.left, limits.right - at.x),
                       min_int(at.y - limits.top, limits.bottom - at.y));
    return shape_scatter(random, rules, at, min_float(0.7f * cradle.radius, (float)room), 0,
                         limits);
  }
  Roll roll = random_roll(random);
  float radius = cradle.radius * (0.2f + 0.6f * random_unit(roll.a));
  Point centre = point_shifted(cradle.centre, random_bell(roll.b) * radius * 0.3f,
                               random_bell(roll.c) * radius * 0.3f, limits);
  return shape_scatter(random, rules, centre, radius, rules_roughness(rules), limits);
}

PORTABLE float cradle_reach(Cradle cradle) { return BIRTH_REACH * cradle.radius; }
