#include "core/poster.h"

// An edge is sharp if its sides differ by this share of their inks' difference, and a pixel is on
// it if it strays from their blend by at most this share of theirs. Both are of squares.
static const float SHARP_SHARE = 1.0f / 4, STRAY_SHARE = 1.0f / 16;

static int distance(Colour a, Colour b) {
  return colour_distance(a, b) + (a.alpha - b.alpha) * (a.alpha - b.alpha);
}

static uint8_t byte_between(int a, int b, float share) {
  return (uint8_t)round_to_int((float)a + share * (float)(b - a));
}

static Colour between(Colour a, Colour b, float share) {
  return (Colour){byte_between(a.red, b.red, share), byte_between(a.green, b.green, share),
                  byte_between(a.blue, b.blue, share), byte_between(a.alpha, b.alpha, share)};
}

static Colour nearest_ink(Colour pixel, const Palette *palette, Colour ground) {
  Colour ink = colour_with_alpha(palette_nearest(palette, pixel), 255);
  return distance(ground, pixel) < distance(ink, pixel) ? ground : ink;
}

// Past the border, the nearest pixel.
static Colour pixel_at(const Picture *picture, int x, int y) {
  int row = clamp_int(y, 0, picture->height - 1);
  return picture_row(picture, row)[clamp_int(x, 0, picture->width - 1)];
}

// Looks across the pixel in four directions, and follows the one with the sharpest edge.
static Colour smoothed_ink(const Picture *picture, const Picture *inks, int x, int y) {
  static const Point steps[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
  Colour pixel = pixel_at(picture, x, y), result = pixel_at(inks, x, y);
  float sharpest = 0;
  for (const Point *step = steps; step < steps + 4; step++) {
    Colour from = pixel_at(picture, x - step->x, y - step->y);
    Colour to = pixel_at(picture, x + step->x, y + step->y);
    Colour from_ink = pixel_at(inks, x - step->x, y - step->y);
    Colour to_ink = pixel_at(inks, x + step->x, y + step->y);
    float contrast = (float)distance(from, to);
    if (contrast <= max_float(sharpest, SHARP_SHARE * (float)distance(from_ink, to_ink)))
      continue;
    float lean = (float)(distance(pixel, from) - distance(pixel, to));
    float share = clamp_float(0.5f + lean / (2 * contrast), 0, 1);
    if ((float)distance(pixel, between(from, to, share)) <= STRAY_SHARE * contrast) {
      result = between(from_ink, to_ink, share);
      sharpest = contrast;
    }
  }
  return result;
}

Picture poster_of(const Picture *picture, const Palette *palette, Colour ground) {
  Picture inks = picture_create(picture->width, picture->height);
  for (size_t pixel = 0; pixel < picture_area(picture); pixel++)
    inks.pixels[pixel] = nearest_ink(picture->pixels[pixel], palette, ground);
  Picture poster = picture_create(picture->width, picture->height);
  for (int y = 0; y < picture->height; y++)
    for (int x = 0; x < picture->width; x++)
      picture_row(&poster, y)[x] = smoothed_ink(picture, &inks, x, y);
  picture_destroy(&inks);
  return poster;
}
