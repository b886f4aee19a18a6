// Points and upright rectangles with integer coordinates.
#pragma once

#include "core/portable.h"

typedef struct {
  int32_t x, y;
} Point;

// In pixels, `right` and `bottom` are the first column and row outside. On the genome's grid they
// are the last coordinates inside, which is the same line.
typedef struct {
  int32_t left, top, right, bottom;
} Box;

PORTABLE Box box_of_size(int width, int height) {
  Box box = {0, 0, width, height};
  return box;
}

PORTABLE int box_width(Box box) { return box.right - box.left; }
PORTABLE int box_height(Box box) { return box.bottom - box.top; }
PORTABLE bool box_is_empty(Box box) { return box.right <= box.left || box.bottom <= box.top; }

PORTABLE Box box_intersect(Box a, Box b) {
  Box box = {max_int(a.left, b.left), max_int(a.top, b.top), min_int(a.right, b.right),
             min_int(a.bottom, b.bottom)};
  return box;
}

PORTABLE bool box_meets(Box a, Box b) { return !box_is_empty(box_intersect(a, b)); }

PORTABLE bool box_holds(Box outer, Box inner) {
  return inner.left >= outer.left && inner.top >= outer.top && inner.right <= outer.right &&
         inner.bottom <= outer.bottom;
}

PORTABLE Box box_unite(Box a, Box b) {
  Box box = {min_int(a.left, b.left), min_int(a.top, b.top), max_int(a.right, b.right),
             max_int(a.bottom, b.bottom)};
  return box;
}

PORTABLE Box box_grow(Box box, int margin) {
  Box grown = {box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
  return grown;
}

PORTABLE Box box_of_point(Point point) {
  Box box = {point.x, point.y, point.x, point.y};
  return box;
}

PORTABLE Point box_clamp(Box box, Point point) {
  Point inside = {clamp_int(point.x, box.left, box.right), clamp_int(point.y, box.top, box.bottom)};
  return inside;
}
