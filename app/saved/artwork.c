#include "app/saved/artwork.h"

#include <resolv.h>

#include "app/saved/fields.h"
#include "app/saved/shape_text.h"
#include "core/memory.h"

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

json_t *genome_to_json(const Genome *genome) {
  if (!genome->shapes)
    return json_null();
  json_t *json = fields_to_json(genome_fields, genome), *shapes = json_array();
  for (int index = 0; index < genome->count; index++)
    json_array_append_new(shapes, shape_to_json(&genome->shapes[index]));
  json_object_set_new(json, "shapes", shapes);
  return json;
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
    const json_t *shape = json_array_get(shapes, (size_t)genome->count);
    if (!shape_from_json(shape, problem, &genome->shapes[genome->count]))
      return fail(error, "shape %d is malformed, or breaks the run's rules", genome->count);
  }
  return true;
}
