// JSON for the user's scripts.
#pragma once

#include <jansson.h>

#include "core/error.h"

// A string for any bytes. Text that is not UTF-8, as a file's name may be, gets '?' for each byte
// outside ASCII.
json_t *json_text(const char *text);

// The object with the members of `more`. Takes over both, and gives NULL if either is.
json_t *json_joined(json_t *object, json_t *more);

// A StreamWriter whose content is a value, or NULL if there was no memory for that.
bool json_write_line(FILE *stream, const void *value, Error *error);

// Prints the value as one line on stdout, and releases it.
bool json_print_line(json_t *value, Error *error);
