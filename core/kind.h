// The kinds of shape. All that the rest of the program knows of a kind is its traits.
#pragma once

#include "core/portable.h"

typedef enum {
  SHAPE_TRIANGLE,
  SHAPE_POLYGON,
  SHAPE_RECTANGLE,
  SHAPE_ROTATED_RECTANGLE,
  SHAPE_CIRCLE,
  SHAPE_ELLIPSE,
  SHAPE_ROTATED_ELLIPSE,
  SHAPE_LINE,
  SHAPE_CURVE,
  SHAPE_KINDS
} ShapeKind;

// What a shape's points and breadth mean. All but polygons are called figures.
typedef enum {
  FORM_POLYGON, // The points are its vertices, clockwise on the screen. It is simple.
  FORM_BOX,     // The centre and the end of one axis; the breadth is the length of the other.
  FORM_DISC,    // The ellipse within such a box.
  FORM_STROKE,  // A line's ends, with a quadratic curve's control point between them. Its width is
                // the breadth, and its caps are round.
} Form;

typedef enum { STANCE_FREE, STANCE_UPRIGHT, STANCE_REGULAR } Stance;

typedef struct {
  const char *name;
  int number; // Primitive's for the kind, or -1.
  Form form;
  int points;    // 0 leaves them to the rules.
  Stance stance; // An upright axis points to the right. A regular one is also half the breadth.
} Traits;

PORTABLE Traits traits_of(const char *name, int number, Form form, int points, Stance stance) {
  Traits traits = {name, number, form, points, stance};
  return traits;
}

// A switch, unlike a table, costs a device no memory.
PORTABLE Traits kind_traits(ShapeKind kind) {
  switch (kind) {
  case SHAPE_TRIANGLE:
    return traits_of("triangle", 1, FORM_POLYGON, 3, STANCE_FREE);
  case SHAPE_POLYGON:
    return traits_of("polygon", 8, FORM_POLYGON, 0, STANCE_FREE);
  case SHAPE_RECTANGLE:
    return traits_of("rectangle", 2, FORM_BOX, 2, STANCE_UPRIGHT);
  case SHAPE_ROTATED_RECTANGLE:
    return traits_of("rotated-rectangle", 5, FORM_BOX, 2, STANCE_FREE);
  case SHAPE_CIRCLE:
    return traits_of("circle", 4, FORM_DISC, 2, STANCE_REGULAR);
  case SHAPE_ELLIPSE:
    return traits_of("ellipse", 3, FORM_DISC, 2, STANCE_UPRIGHT);
  case SHAPE_ROTATED_ELLIPSE:
    return traits_of("rotated-ellipse", 7, FORM_DISC, 2, STANCE_FREE);
  case SHAPE_LINE:
    return traits_of("line", -1, FORM_STROKE, 2, STANCE_FREE);
  default:
    return traits_of("curve", 6, FORM_STROKE, 3, STANCE_FREE);
  }
}

// A bit for each kind.
typedef uint32_t Kinds;
enum { ALL_KINDS = (1 << SHAPE_KINDS) - 1 };

PORTABLE Kinds kinds_of(ShapeKind kind) { return 1u << kind; }
PORTABLE bool kinds_have(Kinds kinds, ShapeKind kind) { return kinds & kinds_of(kind); }

PORTABLE Kinds kinds_with_form(Form form) {
  Kinds kinds = 0;
  for (int kind = 0; kind < SHAPE_KINDS; kind++)
    kinds |= kind_traits((ShapeKind)kind).form == form ? kinds_of((ShapeKind)kind) : 0;
  return kinds;
}

PORTABLE bool kinds_have_form(Kinds kinds, Form form) { return kinds & kinds_with_form(form); }

PORTABLE int kinds_count(Kinds kinds) {
  int count = 0;
  for (; kinds; kinds &= kinds - 1)
    count++;
  return count;
}

// Counts from 0, and must be below the count.
PORTABLE ShapeKind kinds_pick(Kinds kinds, int place) {
  for (; place > 0; place--)
    kinds &= kinds - 1;
  return (ShapeKind)lowest_bit(kinds);
}
