// The geometry of boxes, discs and strokes, and the bounds of any shape.
#pragma once

#include "core/shape.h"

// A box's or a disc's centre, and the steps from there to the ends of its two axes.
typedef struct {
  Spot centre, along, across;
} Frame;

// The quadratic curve along the middle of a stroke.
typedef struct {
  Spot start, control, end;
} Spine;

PORTABLE Frame figure_frame(const Shape *shape) {
  Spot centre = spot_of(shape->points[0]), along = spot_minus(spot_of(shape->points[1]), centre);
  Frame frame = {centre, along, spot_with_length(spot_across(along), (float)shape->breadth / 2)};
  return frame;
}

// Clockwise, from -180 to 180.
PORTABLE double frame_degrees(Frame frame) {
  return atan2((double)frame.along.y, (double)frame.along.x) * 180 / M_PI;
}

// Gives a box or a disc the nearest frame that its kind and the grid allow.
PORTABLE void figure_set_frame(Shape *shape, Point centre, Spot along, float half_breadth) {
  Stance stance = kind_traits(shape->kind).stance;
  Point axis = spot_rounded(stance == STANCE_FREE ? along : spot_at(spot_length(along), 0));
  shape->points[0] = centre;
  shape->points[1].x = centre.x + axis.x;
  shape->points[1].y = centre.y + axis.y;
  shape->breadth = 2 * (stance == STANCE_REGULAR ? axis.x : round_to_int(half_breadth));
}

PORTABLE Spine figure_spine(const Shape *shape) {
  bool is_bent = shape->count == 3;
  Spot start = spot_of(shape->points[0]), second = spot_of(shape->points[1]);
  Spine spine = {start, is_bent ? second : spot_between(start, second, 0.5f),
                 is_bent ? spot_of(shape->points[2]) : second};
  return spine;
}

// A line has no use for the control point.
PORTABLE void figure_set_spine(Shape *shape, Spine spine) {
  shape->points[0] = spot_rounded(spine.start);
  shape->points[1] = spot_rounded(spine.control);
  shape->points[shape->count - 1] = spot_rounded(spine.end);
}

// Half of the derivative, `share` of the way along.
PORTABLE Spot spine_heading(Spine spine, float share) {
  return spot_between(spot_minus(spine.control, spine.start), spot_minus(spine.end, spine.control),
                      share);
}

PORTABLE Spot spine_at(Spine spine, float share) {
  return spot_between(spot_between(spine.start, spine.control, share),
                      spot_between(spine.control, spine.end, share), share);
}

// Whether it nowhere bends more tightly than a circle of this radius.
PORTABLE bool spine_is_gentle(Spine spine, float radius) {
  Spot first = spine_heading(spine, 0), bend = spot_minus(spine_heading(spine, 1), first);
  float apex = clamp_float(-spot_dot(first, bend) / max_float(spot_dot(bend, bend), 1), 0, 1);
  float speed = spot_length(spine_heading(spine, apex));
  return speed >= 1 &&
         2 * speed * speed * speed >= radius * fabsf(spot_dot(spot_across(first), bend));
}

PORTABLE Box frame_bounds(const Shape *shape) {
  Point centre = shape->points[0], reach = {shape->points[1].x - centre.x, shape->breadth / 2};
  if (kind_traits(shape->kind).stance == STANCE_FREE) {
    Frame frame = figure_frame(shape);
    Spot x = spot_at(frame.along.x, frame.across.x), y = spot_at(frame.along.y, frame.across.y);
    Spot exact = shape_form(shape) == FORM_DISC
                     ? spot_at(spot_length(x), spot_length(y))
                     : spot_at(fabsf(x.x) + fabsf(x.y), fabsf(y.x) + fabsf(y.y));
    // Rounded up, with room for the rounding of an exported angle.
    reach = spot_rounded(spot_plus(exact, spot_at(0.75f, 0.75f)));
  }
  Box bounds = {centre.x - reach.x, centre.y - reach.y, centre.x + reach.x, centre.y + reach.y};
  return bounds;
}

// Holds all of the shape, and a curve's control point.
PORTABLE Box shape_bounds(const Shape *shape) {
  if (shape_form(shape) == FORM_BOX || shape_form(shape) == FORM_DISC)
    return frame_bounds(shape);
  Box bounds = box_of_point(shape->points[0]);
  for (int vertex = 1; vertex < shape->count; vertex++)
    bounds = box_unite(bounds, box_of_point(shape->points[vertex]));
  return box_grow(bounds, divide_up(shape->breadth, 2));
}

// The nearest shape of its kind on a grid that is `scale` times as fine. It may be invalid.
PORTABLE Shape shape_scaled(const Shape *shape, Spot scale) {
  Shape scaled = *shape;
  float mean = (scale.x + scale.y) / 2;
  for (int vertex = 0; vertex < shape->count; vertex++)
    scaled.points[vertex] = spot_rounded(spot_at((float)shape->points[vertex].x * scale.x,
                                                 (float)shape->points[vertex].y * scale.y));
  scaled.breadth = round_to_int((float)shape->breadth * mean);
  if (shape_form(shape) == FORM_BOX || shape_form(shape) == FORM_DISC)
    figure_set_frame(&scaled, scaled.points[0], spot_times(figure_frame(shape).along, mean),
                     (float)shape->breadth * mean / 2);
  return scaled;
}
