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
Picture picture_copy(const Picture *picture);
void picture_destroy(Picture *picture);

size_t picture_area(const Picture *picture);
Colour *picture_row(const Picture *picture, int y);
bool picture_is_opaque(const Picture *picture);
Colour picture_mean(const Picture *picture);

// Convert from and to the straight alpha of files.
void picture_premultiply(Picture *picture);
void picture_unpremultiply(Picture *picture);

// Lays the picture over an opaque colour.
void picture_flatten(Picture *picture, Colour background);

// Each new pixel is the mean of the area that it covers.
Picture picture_resize(const Picture *picture, Size size);

// The same for a picture that is given a row at a time. A row need last only until the next call.
typedef const Colour *RowSource(void *context, int y);
Picture picture_resample(RowSource *source, void *context, Size old_size, Size size);

// Undoes one of EXIF's orientations, 2 to 8. Any other number leaves the picture as it is.
void picture_turn_upright(Picture *picture, int orientation);
