// The part of a search that one engine may change, while others work on the rest.
#pragma once

#include "core/mutation.h"
#include "core/visit.h"

// Zero is the whole search.
typedef struct {
  bool is_partial;
  bool has_background;
  Box territory; // On the grid. It owns the shapes that are centred in it, and bears the newborns.
  int reach;     // How far beyond the territory a shape may lie, and still have its visit.
  int shapes;    // That the genome may grow to. Under guided mutation, none dies.
  int crowd;     // Newborns are sized for at least this many shapes, since others bear them too.
} Portion;

// Children are numbered below this, so those from here on are spare.
enum { SPARE_CHILDREN = 1 << 17 };
// Tries at a change that falls within the portion, before a child is left as its parent.
enum { PORTION_ATTEMPTS = 256 };

// To the byte, as a copy is.
static inline bool shapes_are_identical(const void *shape, const void *other) {
  return memcmp(shape, other, sizeof(Shape)) == 0;
}

PORTABLE Point shape_centre(const Shape *shape) {
  Box bounds = shape_bounds(shape);
  Point centre = {(bounds.left + bounds.right) / 2, (bounds.top + bounds.bottom) / 2};
  return centre;
}

// Territories that share a side share no shape.
PORTABLE bool portion_owns(const Portion *portion, const Shape *shape) {
  if (!portion->is_partial)
    return true;
  Box box = portion->territory;
  Point at = shape_centre(shape);
  return at.x >= box.left && at.x < box.right && at.y >= box.top && at.y < box.bottom;
}

// Whether guided mutation is to visit the shape.
PORTABLE bool portion_visits(const Portion *portion, const Shape *shape) {
  return !portion->is_partial ||
         (portion_owns(portion, shape) &&
          box_holds(box_grow(portion->territory, portion->reach), shape_bounds(shape)));
}

// The number of shapes to grow to, in a search for `wanted`.
PORTABLE int portion_shapes(const Portion *portion, int wanted) {
  return portion->is_partial ? portion->shapes : wanted;
}

PORTABLE bool portion_has_background(const Portion *portion) {
  return !portion->is_partial || portion->has_background;
}

// The pixels at which shapes may be born. There is at least one.
PORTABLE Box portion_pixels(const Portion *portion, View view) {
  return portion->is_partial ? view_nearest_pixels(view, portion->territory) : view_box(view);
}

PORTABLE Point portion_sample(const Portion *portion, View view, Roll roll) {
  Box pixels = portion_pixels(portion, view);
  Point pixel = {pixels.left + random_below(roll.a, box_width(pixels)),
                 pixels.top + random_below(roll.b, box_height(pixels))};
  return pixel;
}

PORTABLE bool portion_allows(const Portion *portion, Parent parent, const Change *change) {
  if (change->kind == CHANGE_NONE)
    return portion->has_background;
  if (change->kind == CHANGE_INSERT)
    return parent.count < portion->shapes && portion_owns(portion, &change->shape);
  return portion_owns(portion, &parent.shapes[change_takes(change)]);
}

// As change_for_child, within the portion.
PORTABLE Change portion_change(const Portion *portion, const Breeding *breeding, Parent parent,
                               uint64_t generation, int child) {
  for (int attempt = 0;; attempt++) {
    int number = attempt < PORTION_ATTEMPTS ? child + attempt * SPARE_CHILDREN : 0;
    Change change = change_for_child(breeding, parent, generation, number);
    if (!portion->is_partial || number == 0 || portion_allows(portion, parent, &change))
      return change;
  }
}
