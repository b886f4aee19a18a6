#include "app/saved/fields.h"

#include <inttypes.h>

#include "app/values/palette.h"
#include "app/values/shape_values.h"

uint32_t colour_bits(Colour colour) {
  return (uint32_t)colour.red << 24 | (uint32_t)(colour.green << 16 | colour.blue << 8) |
         colour.alpha;
}

Colour colour_of_bits(uint32_t bits) {
  return (Colour){(uint8_t)(bits >> 24), (uint8_t)(bits >> 16), (uint8_t)(bits >> 8),
                  (uint8_t)bits};
}

bool scan_bits(const char **text, uint32_t *bits) {
  if (strspn(*text, "0123456789abcdef") != 8)
    return false;
  *bits = (uint32_t)strtoul(*text, NULL, 16);
  *text += 8;
  return true;
}

static json_t *json_taking(char *text) {
  json_t *json = json_string(text);
  free(text);
  return json;
}

static json_t *value_to_json(const Field *field, const void *value) {
  switch (field->type) {
  case FIELD_FLAG:
    return json_boolean(*(const bool *)value);
  case FIELD_INTEGER:
    return json_integer(*(const uint32_t *)value);
  case FIELD_LONG_INTEGER:
    return json_integer(*(const int64_t *)value);
  case FIELD_NUMBER:
    return json_real(*(const double *)value);
  case FIELD_CHOICE:
    return json_string(field->choices(*(const int *)value));
  case FIELD_COLOUR:
    return json_sprintf("%08" PRIx32, colour_bits(*(const Colour *)value));
  case FIELD_KINDS:
    return json_taking(kinds_as_text(*(const Kinds *)value));
  case FIELD_STROKES:
    return json_taking(strokes_as_text(*(const StrokeRange *)value));
  case FIELD_PALETTE:
    return json_taking(palette_as_text(value));
  default:
    return json_string(value);
  }
}

json_t *fields_to_json(const Field *fields, const void *record) {
  json_t *object = json_object();
  for (const Field *field = fields; field->key; field++)
    json_object_set_new(object, field->key,
                        value_to_json(field, (const char *)record + field->offset));
  return object;
}

// Programs that reformat JSON write 1.0 for 1, and the reverse.
static bool number_from_json(const Field *field, const json_t *json, void *value, Error *error) {
  double number = json_number_value(json);
  bool must_be_whole = field->type != FIELD_NUMBER;
  if (!json_is_number(json) || number < field->least || number > field->most ||
      (must_be_whole && number != floor(number)))
    return fail(error, "a %snumber from %.16g to %.16g", must_be_whole ? "whole " : "",
                field->least, field->most);
  if (field->type == FIELD_INTEGER)
    *(uint32_t *)value = (uint32_t)number;
  else if (field->type == FIELD_LONG_INTEGER)
    *(int64_t *)value = (int64_t)number;
  else
    *(double *)value = number;
  return true;
}

static bool value_from_json(const Field *field, const json_t *json, void *value, Error *error) {
  const char *text = json_is_string(json) ? json_string_value(json) : "";
  uint32_t bits = 0;
  switch (field->type) {
  case FIELD_FLAG:
    *(bool *)value = json_is_true(json);
    return json_is_boolean(json) || fail(error, "true or false");
  case FIELD_CHOICE:
    return parse_choice(text, field->choices, value, error);
  case FIELD_COLOUR:
    if (!scan_bits(&text, &bits) || *text)
      return fail(error, "eight hexadecimal digits");
    *(Colour *)value = colour_of_bits(bits);
    return true;
  case FIELD_KINDS:
    return parse_kinds(text, value, error);
  case FIELD_STROKES:
    return parse_strokes(text, value, error);
  case FIELD_PALETTE:
    return (json_is_string(json) && palette_from_list(text, value, error)) ||
           fail(error, "a list of up to %d colours", MAX_PALETTE);
  case FIELD_WORD:
    return (json_is_string(json) && memccpy(value, text, 0, (size_t)field->most)) ||
           fail(error, "a short name");
  default:
    return number_from_json(field, json, value, error);
  }
}

bool fields_from_json(const Field *fields, const json_t *object, void *record, Error *error) {
  for (const Field *field = fields; field->key; field++)
    if (!value_from_json(field, json_object_get(object, field->key), (char *)record + field->offset,
                         error))
      return fail(error, "\"%s\" must be %s", field->key, error->message);
  return true;
}
