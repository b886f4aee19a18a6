// How figures come to be, and the small changes that they go through. Results may be invalid.
#pragma once

#include "core/random.h"
#include "core/rules.h"

// The chance in a figure's move, drawn before the figure is looked at.
typedef struct {
  int move;    // From 0 to 7.
  Spot step;   // On the grid.
  Spot sides;  // 1 or -1: which end and which flank it goes to.
  Spot course; // A random direction.
} Nudge;

// `reach` is the deviation of the longest steps, on the grid. The roll's `d` is left unused.
PORTABLE Nudge nudge_from(Roll roll, float reach) {
  float scale = FIGURE_REACH * reach * (float)(8 >> (roll.a & 3)) / 8;
  Nudge nudge = {(int)(roll.a >> 2 & 7),
                 spot_times(spot_at(random_bell(roll.b), random_bell(roll.c)), scale),
                 spot_at(roll.a & 32 ? 1.0f : -1.0f, roll.a & 64 ? 1.0f : -1.0f),
                 spot_of_angle((random_unit(roll.a) - 0.5f) * HALF_TURN)};
  return nudge;
}

// A change to a box or a disc, with x along its axis and y across.
typedef struct {
  Spot shift, growth;
  float swing; // How far the axis's end goes sideways.
} Warp;

// Most moves push one side and leave the opposite one, which may fit already, where it is.
PORTABLE Warp warp_from(Nudge nudge, Stance stance) {
  Spot step = nudge.step, sides = nudge.sides;
  bool turns = stance == STANCE_FREE;
  Warp warp = {{0, 0}, {0, 0}, 0};
  if (nudge.move == 0) {
    warp.shift = step;
  } else if (nudge.move == 1) {
    warp.growth = step;
  } else if (nudge.move <= 3 && turns) {
    warp.swing = step.y;
    warp.shift.y = nudge.move == 2 ? 0 : sides.x * step.y;
  } else {
    bool pushes_both = nudge.move < 4, pushes_end = nudge.move & 1 || stance == STANCE_REGULAR;
    warp.growth =
        spot_at(pushes_both || pushes_end ? step.x : 0, pushes_both || !pushes_end ? step.y : 0);
    warp.shift = spot_at(sides.x * warp.growth.x, sides.y * warp.growth.y);
  }
  return warp;
}

PORTABLE void frame_move(Shape *shape, Nudge nudge) {
  Stance stance = kind_traits(shape->kind).stance;
  Warp warp = warp_from(nudge, stance);
  Spot along = figure_frame(shape).along, heading = spot_with_length(along, 1);
  // A circle's axis could point anywhere.
  Point shift =
      spot_rounded(spot_along(stance == STANCE_REGULAR ? nudge.course : heading, warp.shift));
  Point centre = {shape->points[0].x + shift.x, shape->points[0].y + shift.y};
  figure_set_frame(shape, centre,
                   spot_plus(along, spot_along(heading, spot_at(warp.growth.x, warp.swing))),
                   (float)shape->breadth / 2 + warp.growth.y);
}

PORTABLE Spine spine_reversed(Spine spine) {
  Spine reversed = {spine.end, spine.control, spine.start};
  return reversed;
}

PORTABLE Spine spine_shifted(Spine spine, Spot start, Spot control, Spot end) {
  Spine shifted = {spot_plus(spine.start, start), spot_plus(spine.control, control),
                   spot_plus(spine.end, end)};
  return shifted;
}

// The same parabola, starting further along it or further back.
PORTABLE Spine spine_trimmed(Spine spine, float distance) {
  float share = distance / (2 * spot_length(spine_heading(spine, 0)) + 1);
  Spine trimmed = {spine_at(spine, share), spot_between(spine.control, spine.end, share),
                   spine.end};
  return trimmed;
}

PORTABLE void stroke_move(Shape *shape, Nudge nudge, StrokeRange widths) {
  Spine spine = figure_spine(shape);
  spine = nudge.sides.x > 0 ? spine : spine_reversed(spine);
  Spot step = nudge.step, still = {0, 0};
  if (nudge.move <= 1 && widths.least < widths.most) {
    // One flank stays.
    int width = clamp_int(shape->breadth + round_to_int(step.x), widths.least, widths.most);
    step = spot_with_length(spot_across(spine_heading(spine, 0.5f)),
                            nudge.sides.y * (float)(width - shape->breadth) / 2);
    shape->breadth = width;
  }
  if (nudge.move <= 2)
    spine = spine_shifted(spine, step, step, step);
  else if (nudge.move <= 4)
    spine = spine_trimmed(spine, SLIDE_LENGTH * step.x);
  else if (nudge.move == 5 && shape->count == 3)
    spine = spine_shifted(spine, still, spot_times(step, 2), still);
  else
    spine = spine_shifted(spine, spot_times(step, 2), still, still);
  figure_set_spine(shape, nudge.sides.x > 0 ? spine : spine_reversed(spine));
}

PORTABLE void figure_move(Shape *shape, Nudge nudge, const ShapeRules *rules) {
  if (shape_form(shape) == FORM_STROKE)
    stroke_move(shape, nudge, rules->strokes);
  else
    frame_move(shape, nudge);
}

// Lays a figure out around `centre`, along a step as long as its radius. With a roughness of 0 it
// keeps within that radius.
PORTABLE void figure_scatter(Shape *shape, Roll roll, const ShapeRules *rules, Point centre,
                             Spot axis, float roughness) {
  float radius = spot_length(axis), stray = roughness * (2 * random_unit(roll.b) - 1);
  float half_breadth = 0.6f * radius * (1 + stray);
  if (shape_form(shape) != FORM_STROKE) {
    figure_set_frame(shape, centre, spot_times(axis, 0.6f + roughness * random_unit(roll.a)),
                     half_breadth);
    return;
  }
  shape->breadth = clamp_int(round_to_int(half_breadth), rules->strokes.least, rules->strokes.most);
  Spot middle = spot_of(centre);
  Spot half = spot_with_length(axis, radius * (1 + roughness) - (float)shape->breadth / 2 - 2);
  Spine spine = {spot_minus(middle, half),
                 spot_plus(middle, spot_times(spot_across(half), roughness * random_bell(roll.c))),
                 spot_plus(middle, half)};
  figure_set_spine(shape, spine);
}
