#include "app/files/json.h"

#include <stdlib.h>
#include <string.h>

#include "app/files/whole_file.h"
#include "core/memory.h"

json_t *json_text(const char *text) {
  json_t *string = json_string(text);
  if (string)
    return string;
  char *ascii = memory_allocate(strlen(text) + 1, 1);
  for (size_t index = 0; text[index]; index++)
    ascii[index] = (char)(text[index] & 0x80 ? '?' : text[index]);
  string = json_string(ascii);
  free(ascii);
  return string;
}

json_t *json_joined(json_t *object, json_t *more) {
  if (json_object_update_new(object, more) == 0)
    return object;
  json_decref(object);
  return NULL;
}

bool json_write_line(FILE *stream, const void *value, Error *error) {
  if (!value)
    return fail(error, "out of memory");
  json_dumpf(value, stream, JSON_REAL_PRECISION(6));
  fputc('\n', stream);
  return true;
}

bool json_print_line(json_t *value, Error *error) {
  bool written = whole_file_write("-", json_write_line, value, error);
  json_decref(value);
  return written;
}
