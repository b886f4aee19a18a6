// From outlines to the triangles that OpenGL draws.
#pragma once

#include "core/brood.h"

typedef struct {
  Point point;   // On the grid.
  Colour colour; // Not premultiplied.
} Vertex;

enum { BACKGROUND_VERTICES = 6 };

// Every slot has room for the largest shape, so that a draw's count never changes.
PORTABLE int slot_vertices(int most_corners) { return 3 * (most_corners - 2); }

PORTABLE int brood_tile_vertices(const Brood *brood) {
  return BACKGROUND_VERTICES + brood_slots(brood) * slot_vertices(brood->breeding.rules.vertices);
}

PORTABLE void put_triangle(Vertex *out, Point a, Point b, Point c, Colour colour) {
  Vertex first = {a, colour}, second = {b, colour}, third = {c, colour};
  out[0] = first;
  out[1] = second;
  out[2] = third;
}

// The next vertex whose bit is set.
PORTABLE int next_remaining(const Shape *shape, unsigned remaining, int vertex) {
  do
    vertex = shape_next(shape, vertex);
  while (!(remaining >> vertex & 1));
  return vertex;
}

// Whether a corner can be cut off: it bulges, and holds no other vertex.
PORTABLE bool is_ear(const Shape *shape, unsigned remaining, int before, int at, int after) {
  Point a = shape->points[before], b = shape->points[at], c = shape->points[after];
  if (turn(a, b, c) < 0)
    return false;
  for (int other = next_remaining(shape, remaining, after); other != before;
       other = next_remaining(shape, remaining, other)) {
    Point point = shape->points[other];
    if (turn(a, b, c) > 0 && turn(a, b, point) >= 0 && turn(b, c, point) >= 0 &&
        turn(c, a, point) >= 0)
      return false;
  }
  return true;
}

// Writes `room` vertices: the shape's triangles, which do not overlap, and then empty ones.
// The shape may be NULL.
PORTABLE void shape_triangulate(const Shape *shape, Vertex *out, int room) {
  int written = 0, left = shape ? shape->count : 0;
  unsigned remaining = (1u << left) - 1;
  for (int before = 0, refused = 0; left >= 3;) {
    int at = next_remaining(shape, remaining, before), after = next_remaining(shape, remaining, at);
    // A simple polygon always has an ear. Counting refusals keeps any other from hanging a GPU.
    if (left == 3 || refused++ > left || is_ear(shape, remaining, before, at, after)) {
      put_triangle(out + written, shape->points[before], shape->points[at], shape->points[after],
                   shape->colour);
      remaining &= ~(1u << at);
      written += 3;
      left--;
      refused = 0;
    } else {
      before = at;
    }
  }
  for (Vertex nothing = {{0, 0}, {0, 0, 0, 0}}; written < room; written++)
    out[written] = nothing;
}

PORTABLE void background_triangulate(Box canvas, Colour colour, Vertex *out) {
  Point a = {canvas.left, canvas.top}, b = {canvas.right, canvas.top};
  Point c = {canvas.right, canvas.bottom}, d = {canvas.left, canvas.bottom};
  put_triangle(out, a, b, c, colour);
  put_triangle(out + 3, a, c, d, colour);
}

// Writes one slot of a child's tile. NO_SLOT is the background.
PORTABLE void brood_triangulate(const Brood *brood, int child, int slot, Vertex *tile) {
  int room = slot_vertices(brood->breeding.rules.vertices);
  if (slot == NO_SLOT)
    background_triangulate(brood->breeding.canvas, brood_background(brood, child), tile);
  else
    shape_triangulate(brood_shape(brood, child, slot),
                      tile + BACKGROUND_VERTICES + (size_t)slot * (size_t)room, room);
}
