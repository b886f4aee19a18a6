#include "app/saved/seal.h"

#include <stdint.h>
#include <string.h>
#include <zlib.h>

static const char KEY[] = "checksum";

static uint32_t crc_after(uint32_t crc, const void *bytes, size_t size) {
  return (uint32_t)crc32_z(crc, bytes, size);
}

// Carries a CRC on over a value. Jansson bounds the depth of the recursion.
static uint32_t digest(uint32_t crc, json_t *value) { // NOLINT(misc-no-recursion)
  if (json_is_string(value))
    return crc_after(crc, json_string_value(value), json_string_length(value) + 1);
  if (json_is_number(value) || json_is_boolean(value)) {
    // The sum also turns -0 into 0.
    double number = json_number_value(value) + json_is_true(value);
    return crc_after(crc, &number, sizeof number);
  }
  for (size_t index = 0; index < json_array_size(value); index++)
    crc = digest(crc, json_array_get(value, index));
  uint32_t sum = 0;
  for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at)) {
    const char *key = json_object_iter_key(at);
    if (strcmp(key, KEY) != 0)
      sum += digest(crc_after(0, key, strlen(key) + 1), json_object_iter_value(at));
  }
  return crc_after(crc, &sum, sizeof sum);
}

void seal_apply(json_t *object) {
  json_object_set_new(object, KEY, json_integer(digest(0, object)));
}

bool seal_is_intact(json_t *object) {
  return json_number_value(json_object_get(object, KEY)) == digest(0, object);
}
