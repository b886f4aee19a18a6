#include "app/placeholder/blur.h"

#include <stdlib.h>

#include "core/memory.h"

// As in SVG, three boxes stand for the Gaussian. Each reaches one deviation either way.
enum { BOXES = 3 };

// One channel of a row or a column, with room for what spreads past both ends.
typedef struct {
  double reach;
  int margin, length;
  double *values, *sums;
} Line;

static double sum_up_to(const Line *line, double place) {
  place = fmin(fmax(place, 0), line->length - 1);
  int whole = (int)place;
  return line->sums[whole] + (place - whole) * (line->sums[whole + 1] - line->sums[whole]);
}

static void spread(const Line *line) {
  for (int index = 0; index < line->length; index++)
    line->sums[index + 1] = line->sums[index] + line->values[index];
  for (int index = 0; index < line->length; index++)
    line->values[index] =
        (sum_up_to(line, index + 0.5 + line->reach) - sum_up_to(line, index + 0.5 - line->reach)) /
        (2 * line->reach);
}

static void blur_bytes(Line line, uint8_t *bytes, size_t count, size_t stride) {
  line.length = (int)count + 2 * line.margin;
  double *inner = line.values + line.margin;
  memset(line.values, 0, (size_t)line.length * sizeof(double));
  for (size_t index = 0; index < count; index++)
    inner[index] = bytes[index * stride];
  for (int box = 0; box < BOXES; box++)
    spread(&line);
  for (size_t index = 0; index < count; index++)
    bytes[index * stride] = (uint8_t)lround(inner[index]);
}

void blur_picture(Picture *picture, double deviation) {
  size_t width = (size_t)picture->width, height = (size_t)picture->height,
         row = width * sizeof(Colour);
  int margin = BOXES * ((int)deviation + 2);
  size_t longest = width + height + 2 * (size_t)margin;
  Line line = {deviation, margin, 0, memory_allocate(longest, sizeof(double)),
               memory_allocate(longest + 1, sizeof(double))};
  bool is_opaque = picture_is_opaque(picture);
  uint8_t *bytes = (uint8_t *)picture->pixels;
  for (size_t y = 0; y < height; y++)
    for (size_t channel = 0; channel < sizeof(Colour); channel++)
      blur_bytes(line, bytes + y * row + channel, width, sizeof(Colour));
  for (size_t column = 0; column < row; column++)
    blur_bytes(line, bytes + column, height, row);
  free(line.values);
  free(line.sums);
  if (!is_opaque)
    return;
  picture_unpremultiply(picture);
  for (size_t pixel = 0; pixel < picture_area(picture); pixel++)
    picture->pixels[pixel].alpha = 255;
}
