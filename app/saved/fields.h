// A struct's plain fields as a JSON object, both ways from one table.
#pragma once

#include <jansson.h>

#include "app/values/values.h"

typedef enum {
  FIELD_FLAG,
  FIELD_INTEGER, // 32 bits, never negative.
  FIELD_LONG_INTEGER,
  FIELD_NUMBER,
  FIELD_CHOICE,
  FIELD_COLOUR,
  FIELD_KINDS,
  FIELD_STROKES,
  FIELD_PALETTE,
  FIELD_WORD, // An array of `most` characters.
} FieldType;

// A table ends with a field that has no key.
typedef struct {
  const char *key;
  FieldType type;
  size_t offset;
  double least, most;
  ChoiceName *choices;
} Field;

json_t *fields_to_json(const Field *fields, const void *record);

// The error names the key.
bool fields_from_json(const Field *fields, const json_t *object, void *record, Error *error);

// A colour is written as eight hexadecimal digits, red first.
uint32_t colour_bits(Colour colour);
Colour colour_of_bits(uint32_t bits);

// Reads eight such digits, and moves past them.
bool scan_bits(const char **text, uint32_t *bits);
