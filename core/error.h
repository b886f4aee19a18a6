// A failure, in words fit for the user.
#pragma once

#include <stdbool.h>

typedef struct {
  char message[1024];
} Error;

// Sets the message and returns false, so that a failing function can end with `return fail(...)`.
// The arguments may include the message that it replaces.
__attribute__((format(printf, 2, 3))) bool fail(Error *error, const char *format, ...);
