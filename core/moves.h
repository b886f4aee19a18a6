// How shapes come to be, and the small changes that polygons go through.
#pragma once

#include "core/figure_moves.h"

// The chance in a move, drawn before the shape is looked at. A vertex either steps freely, or
// slides along the line to one neighbour, which keeps that edge where it fits.
typedef struct {
  float x, y;              // The free step, in reaches.
  float backward, forward; // The slide towards each neighbour, in reaches.
  float slack;             // What the move's gain is credited with, in temperatures.
} Dice;

// A vertex and its neighbours.
typedef struct {
  Point before, at, after;
} Corner;

PORTABLE Dice dice_from(Roll roll) {
  float scale = (float)(8 >> (roll.a & 3)) / 8;
  float x = random_bell(roll.b) * scale, y = random_bell(roll.c) * scale;
  // Three moves in four are slides. Multiplying by 0 or 1 spares vectors a branch.
  float steps = (float)((roll.a >> 2 & 3) == 0), forward = (float)(roll.a >> 4 & 1);
  float slide = (1 - steps) * SLIDE_LENGTH * x;
  Dice dice = {steps * x, steps * y, (1 - forward) * slide, forward * slide,
               random_exponential(roll.d)};
  return dice;
}

PORTABLE Corner shape_corner(const Shape *shape, int vertex) {
  Corner corner = {shape->points[shape_previous(shape, vertex)], shape->points[vertex],
                   shape->points[shape_next(shape, vertex)]};
  return corner;
}

PORTABLE Point point_shifted(Point point, float x, float y, Box limits) {
  Point shifted = {point.x + round_to_int(x), point.y + round_to_int(y)};
  return box_clamp(limits, shifted);
}

// Where the corner's vertex goes. `reach` is the deviation of the longest steps, on the grid.
// The shape may become invalid.
PORTABLE Point corner_move(Corner corner, Dice dice, float reach, Box limits) {
  Point at = corner.at;
  float backward = dice.backward * (1 / (distance_between(at, corner.before) + 1));
  float forward = dice.forward * (1 / (distance_between(at, corner.after) + 1));
  float x = dice.x + backward * (float)(corner.before.x - at.x) +
            forward * (float)(corner.after.x - at.x);
  float y = dice.y + backward * (float)(corner.before.y - at.y) +
            forward * (float)(corner.after.y - at.y);
  return point_shifted(at, x * reach, y * reach, limits);
}

// Adds a vertex `share` of the way along the edge that leads to `vertex`, whose number it takes.
PORTABLE void shape_split_edge(Shape *shape, int vertex, float share) {
  Corner corner = shape_corner(shape, vertex);
  for (int later = shape->count++; later > vertex; later--)
    shape->points[later] = shape->points[later - 1];
  shape->points[vertex].x =
      corner.before.x + round_to_int(share * (float)(corner.at.x - corner.before.x));
  shape->points[vertex].y =
      corner.before.y + round_to_int(share * (float)(corner.at.y - corner.before.y));
}

PORTABLE void shape_drop_vertex(Shape *shape, int vertex) {
  for (shape->count--; vertex < shape->count; vertex++)
    shape->points[vertex] = shape->points[vertex + 1];
}

// Drops the vertex that adds least to the outline.
PORTABLE void shape_drop_idlest_vertex(Shape *shape) {
  int idlest = 0;
  float least = INFINITY;
  for (int vertex = 0; vertex < shape->count; vertex++) {
    Corner corner = shape_corner(shape, vertex);
    float area = fabsf((float)turn(corner.before, corner.at, corner.after));
    if (area < least) {
      least = area;
      idlest = vertex;
    }
  }
  shape_drop_vertex(shape, idlest);
}

// Moves the idlest vertex onto a random edge, and returns its new number. Steps alone could never
// take it past its neighbours.
PORTABLE int shape_relocate_vertex(Shape *shape, Roll roll) {
  shape_drop_idlest_vertex(shape);
  int vertex = random_below(roll.a, shape->count);
  shape_split_edge(shape, vertex, random_unit(roll.b));
  return vertex;
}

// The stricter the least angle, the more nearly regular a random shape must be to keep it.
PORTABLE float rules_roughness(const ShapeRules *rules) {
  return BIRTH_ROUGHNESS * (2 * rules->sharpest_cosine - 1);
}

// Each corner lies up to `roughness` radii off the regular polygon's.
PORTABLE void polygon_scatter(Shape *shape, Random *random, Point centre, Spot axis,
                              float roughness, Box limits) {
  float jitter = roughness * spot_length(axis) * 3 / (float)shape->count;
  for (int vertex = 0; vertex < shape->count; vertex++) {
    Roll roll = random_roll(random);
    shape->points[vertex] = point_shifted(centre, axis.x + (2 * random_unit(roll.a) - 1) * jitter,
                                          axis.y + (2 * random_unit(roll.b) - 1) * jitter, limits);
    axis = spot_along(axis, spot_of_angle(2 * HALF_TURN / (float)shape->count));
  }
}

// A greyish shape of any kind that the rules allow, around `centre`. With a roughness of 0 it is
// regular, and keeps within the radius. The result may be invalid.
PORTABLE Shape shape_scatter(Random *random, const ShapeRules *rules, Point centre, float radius,
                             float roughness, Box limits) {
  Roll start = random_roll(random);
  Colour grey = {128, 128, 128, (uint8_t)rules->least_opacity};
  Shape shape = shape_none();
  shape.colour = palette_nearest(rules->palette, grey);
  shape.kind = kinds_pick(rules->kinds, random_below(start.c, kinds_count(rules->kinds)));
  shape.count = rules_points(rules, shape.kind);
  Spot axis = spot_with_length(spot_at(random_bell(start.a), random_bell(start.b) + 1e-3f), radius);
  if (shape_is_figure(&shape))
    figure_scatter(&shape, random_roll(random), rules, centre, axis, roughness);
  else
    polygon_scatter(&shape, random, centre, axis, roughness, limits);
  return shape;
}
