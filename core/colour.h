// Colours, and the palettes that a search may be held to.
#pragma once

#include "core/portable.h"

enum { MAX_PALETTE = 256 };

// sRGB. Whether `alpha` is premultiplied is up to the holder.
typedef struct {
  uint8_t red, green, blue, alpha;
} Colour;

// Opaque colours, all different.
typedef struct {
  int32_t count;
  Colour colours[MAX_PALETTE];
} Palette;

PORTABLE bool colours_are_equal(Colour a, Colour b) {
  return a.red == b.red && a.green == b.green && a.blue == b.blue && a.alpha == b.alpha;
}

PORTABLE Colour colour_with_alpha(Colour colour, int alpha) {
  colour.alpha = (uint8_t)alpha;
  return colour;
}

// Squared, and without alpha.
PORTABLE int colour_distance(Colour a, Colour b) {
  int red = a.red - b.red, green = a.green - b.green, blue = a.blue - b.blue;
  return red * red + green * green + blue * blue;
}

// Keeps the alpha. A palette that is NULL allows every colour.
PORTABLE Colour palette_nearest(const Palette *palette, Colour colour) {
  if (!palette)
    return colour;
  Colour nearest = palette->colours[0];
  for (int index = 1; index < palette->count; index++)
    if (colour_distance(palette->colours[index], colour) < colour_distance(nearest, colour))
      nearest = palette->colours[index];
  return colour_with_alpha(nearest, colour.alpha);
}
