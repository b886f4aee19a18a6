// The way through a glyph's points that takes the fewest characters in an SVG path.
#pragma once

#include "app/placeholder/glyph.h"

typedef struct {
  bool is_relative; // All points but the first are steps.
  int count;
  int numbers[2 * SHAPE_MAX_VERTICES];
} PathData;

// For a glyph of corners, or with a spine.
PathData route_shortest(const Glyph *glyph);
