#include "core/picture.h"

#include <stdlib.h>

#include "core/memory.h"

enum { BYTES = sizeof(Colour) };

Size size_with_long_side(int width, int height, int long_side) {
  double scale = (double)long_side / max_int(width, height);
  return (Size){max_int(1, (int)lround(width * scale)), max_int(1, (int)lround(height * scale))};
}

Picture picture_create(int width, int height) {
  return (Picture){width, height, memory_allocate_aligned((size_t)width * (size_t)height, BYTES)};
}

Picture picture_copy(const Picture *picture) {
  Picture copy = picture_create(picture->width, picture->height);
  memcpy(copy.pixels, picture->pixels, picture_area(picture) * sizeof(Colour));
  return copy;
}

void picture_destroy(Picture *picture) {
  free(picture->pixels);
  *picture = (Picture){0};
}

size_t picture_area(const Picture *picture) {
  return (size_t)picture->width * (size_t)picture->height;
}

Colour *picture_row(const Picture *picture, int y) {
  return picture->pixels + (size_t)y * (size_t)picture->width;
}

bool picture_is_opaque(const Picture *picture) {
  uint8_t common = 255;
  for (size_t pixel = 0; pixel < picture_area(picture); pixel++)
    common &= picture->pixels[pixel].alpha;
  return common == 255;
}

Colour picture_mean(const Picture *picture) {
  size_t area = picture_area(picture), red = area / 2, green = area / 2, blue = area / 2;
  for (size_t pixel = 0; pixel < area; pixel++) {
    red += picture->pixels[pixel].red;
    green += picture->pixels[pixel].green;
    blue += picture->pixels[pixel].blue;
  }
  area += area == 0;
  return (Colour){(uint8_t)(red / area), (uint8_t)(green / area), (uint8_t)(blue / area), 255};
}

static uint8_t scaled(uint8_t value, int numerator, int denominator) {
  return (uint8_t)min_int(255, (value * numerator + denominator / 2) / denominator);
}

static Colour colour_scaled(Colour colour, int numerator, int denominator) {
  return (Colour){scaled(colour.red, numerator, denominator),
                  scaled(colour.green, numerator, denominator),
                  scaled(colour.blue, numerator, denominator), colour.alpha};
}

void picture_premultiply(Picture *picture) {
  for (Colour *pixel = picture->pixels, *end = pixel + picture_area(picture); pixel < end; pixel++)
    if (pixel->alpha < 255)
      *pixel = colour_scaled(*pixel, pixel->alpha, 255);
}

void picture_unpremultiply(Picture *picture) {
  for (Colour *pixel = picture->pixels, *end = pixel + picture_area(picture); pixel < end; pixel++)
    if (pixel->alpha < 255 && pixel->alpha > 0)
      *pixel = colour_scaled(*pixel, 255, pixel->alpha);
}

static uint8_t over(uint8_t premultiplied, uint8_t alpha, uint8_t background) {
  return (uint8_t)min_int(255, premultiplied + scaled(background, 255 - alpha, 255));
}

void picture_flatten(Picture *picture, Colour background) {
  for (Colour *pixel = picture->pixels; pixel < picture->pixels + picture_area(picture); pixel++)
    *pixel = (Colour){over(pixel->red, pixel->alpha, background.red),
                      over(pixel->green, pixel->alpha, background.green),
                      over(pixel->blue, pixel->alpha, background.blue), 255};
}

// The old rows or columns under a new one.
typedef struct {
  int first, last;
  float first_share, inner_share, last_share;
} Footprint;

static Footprint footprint_of(int index, int old_count, int new_count) {
  // In units of 1/new_count of an old pixel, all the borders are whole numbers.
  int64_t start = (int64_t)index * old_count, end = start + old_count;
  int64_t first = start / new_count, last = (end - 1) / new_count;
  float unit = 1 / (float)old_count;
  return (Footprint){(int)first, (int)last,
                     first == last ? 1 : (float)((first + 1) * new_count - start) * unit,
                     (float)new_count * unit, (float)(end - last * new_count) * unit};
}

static float footprint_share(const Footprint *footprint, int index) {
  if (index == footprint->first)
    return footprint->first_share;
  return index == footprint->last ? footprint->last_share : footprint->inner_share;
}

static void mix_rows(RowSource *source, void *context, int width, Footprint rows,
                     float *restrict mixed) {
  size_t length = (size_t)width * BYTES;
  memset(mixed, 0, length * sizeof *mixed);
  for (int y = rows.first; y <= rows.last; y++) {
    const uint8_t *restrict row = (const uint8_t *)source(context, y);
    float share = footprint_share(&rows, y);
    for (size_t byte = 0; byte < length; byte++)
      mixed[byte] += share * (float)row[byte];
  }
}

static Colour mix_columns(const float *row, const Footprint *columns) {
  float sum[BYTES] = {0.5f, 0.5f, 0.5f, 0.5f};
  for (int x = columns->first; x <= columns->last; x++) {
    float share = footprint_share(columns, x);
#pragma omp simd
    for (size_t channel = 0; channel < BYTES; channel++)
      sum[channel] += share * row[(size_t)x * BYTES + channel];
  }
  return (Colour){(uint8_t)sum[0], (uint8_t)sum[1], (uint8_t)sum[2], (uint8_t)sum[3]};
}

static void mix(RowSource *source, void *context, Size old_size, Picture *result) {
  float *mixed = memory_allocate_aligned((size_t)old_size.width * BYTES, sizeof *mixed);
  Footprint *columns = memory_allocate((size_t)result->width, sizeof *columns);
  for (int x = 0; x < result->width; x++)
    columns[x] = footprint_of(x, old_size.width, result->width);
  Colour *pixel = result->pixels;
  for (int y = 0; y < result->height; y++) {
    mix_rows(source, context, old_size.width, footprint_of(y, old_size.height, result->height),
             mixed);
    for (int x = 0; x < result->width; x++)
      *pixel++ = mix_columns(mixed, &columns[x]);
  }
  free(columns);
  free(mixed);
}

Picture picture_resample(RowSource *source, void *context, Size old_size, Size size) {
  Picture result = picture_create(size.width, size.height);
  if (size.width != old_size.width || size.height != old_size.height)
    mix(source, context, old_size, &result);
  else
    for (int y = 0; y < size.height; y++)
      memcpy(picture_row(&result, y), source(context, y), (size_t)size.width * BYTES);
  return result;
}

static const Colour *own_row(void *picture, int y) { return picture_row(picture, y); }

Picture picture_resize(const Picture *picture, Size size) {
  Picture source = *picture;
  return picture_resample(own_row, &source, (Size){source.width, source.height}, size);
}

void picture_turn_upright(Picture *picture, int orientation) {
  if (orientation < 2 || orientation > 8)
    return;
  // Which of the stored axes run backwards, and whether rows become columns.
  bool mirrors_x = orientation % 4 == 3 || orientation == 2 || orientation == 8;
  bool mirrors_y = orientation % 4 == 3 || orientation == 4 || orientation == 6;
  bool swaps = orientation >= 5;
  int width = picture->width, height = picture->height;
  Picture upright = swaps ? picture_create(height, width) : picture_create(width, height);
  for (int y = 0; y < height; y++) {
    const Colour *row = picture_row(picture, mirrors_y ? height - 1 - y : y);
    for (int x = 0; x < width; x++)
      picture_row(&upright, swaps ? x : y)[swaps ? y : x] = row[mirrors_x ? width - 1 - x : x];
  }
  picture_destroy(picture);
  *picture = upright;
}
