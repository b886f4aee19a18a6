// A picture of glyphs, and the shortest SVG for it.
#pragma once

#include "app/placeholder/glyph.h"
#include "core/genome.h"
#include "core/picture.h"

typedef struct {
  Size grid; // In units.
  Colour background;
  Kinds kinds; // That the glyphs may have.
  int opacity; // That all glyphs have, or 0.
  int blur;    // The Gaussian's deviation, in tenths of a unit; or 0.
  int count;
  Glyph *glyphs; // Owned; from the bottom up.
} Sketch;

void sketch_destroy(Sketch *sketch);

// The same picture, without the blur.
Genome sketch_genome(const Sketch *sketch);

// The caller frees it.
char *sketch_svg(const Sketch *sketch);

// The SVG's length, and the shares of it that a glyph and a glyph's colour take.
int sketch_bytes(const Sketch *sketch);
int sketch_glyph_bytes(const Sketch *sketch, const Glyph *glyph);
int sketch_colour_bytes(const Sketch *sketch, Colour colour);

// The nearest colour that takes one digit for each channel.
Colour colour_shortened(Colour colour);
