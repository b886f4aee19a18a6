// A shape as a few whole numbers on a coarse grid, any of which can change by one.
#pragma once

#include "core/shape.h"

// Steps to a unit of the coarse grid, in a glyph's shape. So many hold a turned axis well.
enum { STEPS_PER_UNIT = 4 * SUBPIXELS };

typedef enum {
  LAYOUT_CORNERS, // x and y of each vertex.
  LAYOUT_SIDES,   // Left, top, right and bottom.
  LAYOUT_RADII,   // The centre and a radius; then, as far as needed, another and the degrees.
  LAYOUT_SPINE,   // x and y of each point, and the width. A turned box is a line with square ends.
} GlyphLayout;

typedef struct {
  ShapeKind kind;
  Colour colour;
  int count;
  int numbers[2 * SHAPE_MAX_VERTICES];
} Glyph;

GlyphLayout glyph_layout(ShapeKind kind);

// The nearest glyph, on a grid with `scale` units to each of the shape's steps.
Glyph glyph_of(const Shape *shape, Spot scale);

// The result may be invalid.
Shape glyph_shape(const Glyph *glyph);
