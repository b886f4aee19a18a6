// From outlines to the triangles that OpenGL draws.
#pragma once

#include "core/brood.h"
#include "core/contour.h"

typedef struct {
  Spot spot;     // On the grid.
  Colour colour; // Not premultiplied.
} Vertex;

enum { BACKGROUND_VERTICES = 6 };

PORTABLE int vertices_for_corners(int corners) { return 3 * (corners - 2); }

// Every slot has room for the largest shape, so that a draw's count never changes.
PORTABLE int slot_vertices(const ShapeRules *rules) {
  bool is_curved =
      kinds_have_form(rules->kinds, FORM_DISC) || kinds_have_form(rules->kinds, FORM_STROKE);
  int least = is_curved ? SEARCH_CORNERS : kinds_have_form(rules->kinds, FORM_BOX) ? 4 : 0;
  return vertices_for_corners(max_int(least, rules->vertices));
}

PORTABLE int brood_tile_vertices(const Brood *brood) {
  return BACKGROUND_VERTICES + brood_slots(brood) * slot_vertices(&brood->breeding.rules);
}

// Returns where the next goes.
PORTABLE Vertex *put_triangle(Vertex *out, Spot a, Spot b, Spot c, Colour colour) {
  Vertex first = {a, colour}, second = {b, colour}, third = {c, colour};
  out[0] = first;
  out[1] = second;
  out[2] = third;
  return out + 3;
}

// Cuts along a diagonal that lies inside, since the tip of a hairpin stroke is not convex.
PORTABLE Vertex *put_quadrilateral(Vertex *out, Spot a, Spot b, Spot c, Spot d, Colour colour) {
  Spot across = spot_across(spot_minus(c, a));
  if (spot_dot(across, spot_minus(b, a)) * spot_dot(across, spot_minus(d, a)) > 0)
    return put_triangle(put_triangle(out, b, c, d, colour), b, d, a, colour);
  return put_triangle(put_triangle(out, a, b, c, colour), a, c, d, colour);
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

PORTABLE Vertex *polygon_triangulate(const Shape *shape, Vertex *out) {
  unsigned remaining = (1u << shape->count) - 1;
  for (int before = 0, refused = 0, left = shape->count; left >= 3;) {
    int at = next_remaining(shape, remaining, before), after = next_remaining(shape, remaining, at);
    // A simple polygon always has an ear. Counting refusals keeps any other from hanging a GPU.
    if (left == 3 || refused++ > left || is_ear(shape, remaining, before, at, after)) {
      out = put_triangle(out, spot_of(shape->points[before]), spot_of(shape->points[at]),
                         spot_of(shape->points[after]), shape->colour);
      remaining &= ~(1u << at);
      left--;
      refused = 0;
    } else {
      before = at;
    }
  }
  return out;
}

// Writes triangles that do not overlap, and returns their end. A figure is a ladder, with a rung
// between each two corners that face each other.
PORTABLE Vertex *contour_triangulate(const Contour *contour, Vertex *out) {
  if (contour->form == FORM_POLYGON)
    return polygon_triangulate(contour->shape, out);
  for (int near = 0, far = contour->facets.count - 1; near + 1 < far; near++, far--)
    out = put_quadrilateral(out, contour_corner(contour, near), contour_corner(contour, near + 1),
                            contour_corner(contour, far - 1), contour_corner(contour, far),
                            contour->shape->colour);
  return out;
}

// Writes `room` vertices: the shape's triangles, and then empty ones. The shape may be NULL.
PORTABLE void shape_triangulate(const Shape *shape, Vertex *out, int room) {
  Vertex *end = out + room;
  if (shape) {
    Contour contour =
        contour_of(shape, shape_facets(shape, DRAWN_TOLERANCE * SUBPIXELS, SEARCH_CORNERS));
    out = contour_triangulate(&contour, out);
  }
  for (Vertex nothing = {{0, 0}, {0, 0, 0, 0}}; out < end; out++)
    *out = nothing;
}

// Writes one slot of a child's tile. NO_SLOT is the background.
PORTABLE void brood_triangulate(const Brood *brood, int child, int slot, Vertex *tile) {
  int room = slot_vertices(&brood->breeding.rules);
  float right = (float)brood->breeding.canvas.right, bottom = (float)brood->breeding.canvas.bottom;
  if (slot == NO_SLOT)
    put_quadrilateral(tile, spot_at(0, 0), spot_at(right, 0), spot_at(right, bottom),
                      spot_at(0, bottom), brood_background(brood, child));
  else
    shape_triangulate(brood_shape(brood, child, slot),
                      tile + BACKGROUND_VERTICES + (size_t)slot * (size_t)room, room);
}
