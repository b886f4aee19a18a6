#include "app/saved/artwork.h"

#include <inttypes.h>
#include <resolv.h>

#include "app/saved/fields.h"
#include "core/memory.h"

enum { SHAPE_TEXT_SIZE = 18 + SHAPE_MAX_VERTICES * 24 };

static const Field picture_fields[] = {
    {"width", FIELD_INTEGER, offsetof(Picture, width), 1, MAX_WORKING_SIZE, NULL},
    {"height", FIELD_INTEGER, offsetof(Picture, height), 1, MAX_WORKING_SIZE, NULL},
    {0}};
static const Field genome_fields[] = {
    {"background", FIELD_COLOUR, .offset = offsetof(Genome, background)}, {0}};

static size_t row_bytes(const Picture *picture) { return (size_t)picture->width * sizeof(Colour); }
static size_t row_letters(const Picture *picture) { return (row_bytes(picture) + 2) / 3 * 4; }

json_t *picture_to_json(const Picture *picture) {
  if (!picture->pixels)
    return json_null();
  json_t *json = fields_to_json(picture_fields, picture), *rows = json_array();
  size_t letters = row_letters(picture);
  char *text = memory_allocate(letters + 1, 1);
  for (int y = 0; y < picture->height; y++) {
    b64_ntop((const uint8_t *)picture_row(picture, y), row_bytes(picture), text, letters + 1);
    json_array_append_new(rows, json_stringn_nocheck(text, letters));
  }
  free(text);
  json_object_set_new(json, "rows", rows);
  return json;
}

static bool row_from_json(const json_t *json, const Picture *picture, int y) {
  // b64_pton needs room for a byte more than it returns.
  uint8_t row[MAX_WORKING_SIZE * sizeof(Colour) + 1];
  if (!json_is_string(json) ||
      b64_pton(json_string_value(json), row, sizeof row) != (int)row_bytes(picture))
    return false;
  memcpy(picture_row(picture, y), row, row_bytes(picture));
  return true;
}

bool picture_from_json(const json_t *json, Picture *picture, Error *error) {
  const json_t *rows = json_object_get(json, "rows");
  if (!fields_from_json(picture_fields, json, picture, error))
    return false;
  if (json_array_size(rows) != (size_t)picture->height ||
      json_string_length(json_array_get(rows, 0)) != row_letters(picture))
    return fail(error, "its rows do not fit its size");
  *picture = picture_create(picture->width, picture->height);
  for (int y = 0; y < picture->height; y++)
    if (!row_from_json(json_array_get(rows, (size_t)y), picture, y))
      return fail(error, "row %d is not %d pixels in base64", y, picture->width);
  return true;
}

// The gain is kept as its bits, so that it comes back exactly.
typedef union {
  float value;
  uint32_t bits;
} Gain;

static json_t *shape_to_json(const Shape *shape) {
  char text[SHAPE_TEXT_SIZE], *end = text;
  end += sprintf(end, "%08" PRIx32 " %08" PRIx32, colour_bits(shape->colour),
                 (Gain){shape->gain}.bits);
  for (int vertex = 0; vertex < shape->count; vertex++)
    end += sprintf(end, " %d,%d", shape->points[vertex].x, shape->points[vertex].y);
  return json_string_nocheck(text);
}

json_t *genome_to_json(const Genome *genome) {
  if (!genome->shapes)
    return json_null();
  json_t *json = fields_to_json(genome_fields, genome), *shapes = json_array();
  for (int index = 0; index < genome->count; index++)
    json_array_append_new(shapes, shape_to_json(&genome->shapes[index]));
  json_object_set_new(json, "shapes", shapes);
  return json;
}

static bool scan_coordinate(const char **text, char before, int least, int most, int32_t *value) {
  if (**text != before)
    return false;
  const char *digits = *text + 1;
  long number = strtol(digits, (char **)text, 10);
  *value = (int32_t)number;
  return *text > digits && number >= least && number <= most;
}

static bool scan_shape(const char *text, const ShapeRules *rules, Shape *shape) {
  uint32_t colour = 0;
  Gain gain = {0};
  if (!scan_bits(&text, &colour) || *text++ != ' ' || !scan_bits(&text, &gain.bits))
    return false;
  *shape = (Shape){.colour = colour_of_bits(colour), .gain = gain.value};
  for (Box limits = rules->limits; *text && shape->count < rules->vertices;) {
    Point *point = &shape->points[shape->count++];
    if (!scan_coordinate(&text, ' ', limits.left, limits.right, &point->x) ||
        !scan_coordinate(&text, ',', limits.top, limits.bottom, &point->y))
      return false;
  }
  return *text == 0;
}

// Thickness and angles are left out, since their floats may round otherwise on another engine.
static bool shape_is_sound(const Shape *shape, const Problem *problem) {
  bool may_lack_vertices = problem->options.mutation == MUTATION_RANDOM;
  int64_t twice_area = 0;
  for (int vertex = 2; vertex < shape->count; vertex++)
    twice_area += turn(shape->points[0], shape->points[vertex - 1], shape->points[vertex]);
  return twice_area > 0 && shape_is_simple(shape) && isfinite(shape->gain) &&
         (may_lack_vertices || shape->count == problem->rules.vertices) &&
         shape->colour.alpha >= problem->rules.least_opacity &&
         shape->colour.alpha <= problem->rules.most_opacity;
}

bool genome_from_json(const json_t *json, const Problem *problem, Genome *genome, Error *error) {
  const json_t *shapes = json_object_get(json, "shapes");
  *genome = problem_blank_genome(problem);
  Colour blank = genome->background;
  if (!fields_from_json(genome_fields, json, genome, error))
    return false;
  if (problem->evolves_background ? genome->background.alpha != 255
                                  : !colours_are_equal(genome->background, blank))
    return fail(error, "its background does not suit the picture");
  if (!json_is_array(shapes) || json_array_size(shapes) > (size_t)genome->capacity)
    return fail(error, "\"shapes\" must be a list of at most %d", genome->capacity);
  for (; (size_t)genome->count < json_array_size(shapes); genome->count++) {
    const char *text = json_string_value(json_array_get(shapes, (size_t)genome->count));
    Shape *shape = &genome->shapes[genome->count];
    if (!text || !scan_shape(text, &problem->rules, shape) || !shape_is_sound(shape, problem))
      return fail(error, "shape %d is malformed, or breaks the run's rules", genome->count);
  }
  return true;
}
