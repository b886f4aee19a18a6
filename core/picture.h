// A bitmap in sRGB, with premultiplied alpha.
#pragma once

#include "core/shape.h"

typedef struct {
  int width, height;
  Colour *pixels; // Row by row, from the top.
} Picture;

typedef struct {
  int width, height;
} Size;

// The size with the same proportions and the given long side.
Size size_with_long_side(int width, int height, int long_side);

// The pixels are not cleared.
Picture picture_create(int width, int height);
void picture_destroy(Picture *picture);

size_t picture_area(const Picture *picture);
bool picture_is_opaque(const Picture *picture);
Colour picture_mean(const Picture *picture);

// Convert from and to the straight alpha of files.
void picture_premultiply(Picture *picture);
void picture_unpremultiply(Picture *picture);

// Lays the picture over an opaque colour.
void picture_flatten(Picture *picture, Colour background);

// Each new pixel is the mean of the area that it covers.
Picture picture_resize(const Picture *picture, Size size);
