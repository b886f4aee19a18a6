#include "app/input/weights.h"

#include <stdlib.h>

#include "app/input/picture_file.h"

// What matters least still weighs this much against 255, so that it stays recognizable.
enum { LEAST_WEIGHT = 16 };
// A focus fades out over this share of its radius, so that it leaves no visible rim.
static const double FOCUS_FADE = 0.5;

bool emphasis_is_given(const Emphasis *emphasis) {
  return emphasis->mask || emphasis->focus_count > 0;
}

static bool scan_share(const char **text, char after, double *share) {
  char *end = NULL;
  *share = strtod(*text, &end);
  bool is_share = end > *text && *end == after && *share >= 0 && *share <= 1;
  *text = end + 1;
  return is_share;
}

bool emphasis_add_focus(Emphasis *emphasis, const char *text, Error *error) {
  if (emphasis->focus_count == MAX_FOCI)
    return fail(error, "at most %d places", MAX_FOCI);
  Focus *focus = &emphasis->foci[emphasis->focus_count++];
  return (scan_share(&text, ',', &focus->x) && scan_share(&text, ',', &focus->y) &&
          scan_share(&text, 0, &focus->radius) && focus->radius > 0) ||
         fail(error, "three fractions up to 1, with a radius above 0, such as 0.5,0.3,0.15");
}

// Importance runs from 0 to 1.
static double focus_importance(Focus focus, const Picture *picture, int x, int y) {
  double distance = hypot(x + 0.5 - focus.x * picture->width, y + 0.5 - focus.y * picture->height);
  double radii = distance / (focus.radius * max_int(picture->width, picture->height));
  return fmax(0, fmin(1, 1 - (radii - 1) / FOCUS_FADE));
}

static Colour grey_of(double level) {
  uint8_t byte = (uint8_t)lround(level);
  return (Colour){byte, byte, byte, 255};
}

static Colour weight_of(double importance) {
  return grey_of(LEAST_WEIGHT + (255 - LEAST_WEIGHT) * importance);
}

static double importance_of(Colour weight) {
  return fmax(0, weight.red - LEAST_WEIGHT) / (255 - LEAST_WEIGHT);
}

static Colour weight_at(const Emphasis *emphasis, const Picture *mask, int x, int y) {
  Colour grey = picture_row(mask, y)[x];
  double importance = (grey.red + grey.green + grey.blue) / (3 * 255.0);
  for (int index = 0; index < emphasis->focus_count; index++)
    importance = fmax(importance, focus_importance(emphasis->foci[index], mask, x, y));
  return weight_of(importance);
}

// No mask is a black one.
static bool load_mask(const char *path, Size size, Picture *mask, Error *error) {
  Picture loaded = {1, 1, &(Colour){0}};
  if (path && !picture_load(path, max_int(size.width, size.height), &loaded, error))
    return false;
  *mask = picture_resize(&loaded, size);
  if (path)
    picture_destroy(&loaded);
  return true;
}

bool weights_create(const Emphasis *emphasis, const Picture *picture, Picture *weights,
                    Error *error) {
  *weights = (Picture){0};
  if (!emphasis_is_given(emphasis))
    return true;
  if (!load_mask(emphasis->mask, (Size){picture->width, picture->height}, weights, error))
    return false;
  for (int y = 0; y < weights->height; y++)
    for (int x = 0; x < weights->width; x++)
      picture_row(weights, y)[x] = weight_at(emphasis, weights, x, y);
  return true;
}

Picture weights_even(Size size) {
  Colour least = weight_of(0);
  return picture_resize(&(Picture){1, 1, &least}, size);
}

void weights_paint(Picture *weights, Focus dab, bool erases) {
  Point centre = {(int)(dab.x * weights->width), (int)(dab.y * weights->height)};
  double reach = dab.radius * (1 + FOCUS_FADE) * max_int(weights->width, weights->height);
  Box box = box_intersect(box_grow(box_of_point(centre), (int)reach + 2),
                          box_of_size(weights->width, weights->height));
  for (int y = box.top; y < box.bottom; y++)
    for (int x = box.left; x < box.right; x++) {
      Colour *weight = &picture_row(weights, y)[x];
      double old = importance_of(*weight), strength = focus_importance(dab, weights, x, y);
      *weight = weight_of(erases ? fmin(old, 1 - strength) : fmax(old, strength));
    }
}

Picture weights_as_mask(const Picture *weights) {
  Picture mask = picture_create(weights->width, weights->height);
  for (size_t index = 0; index < picture_area(weights); index++)
    mask.pixels[index] = grey_of(255 * importance_of(weights->pixels[index]));
  return mask;
}
