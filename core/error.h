// A failure, in words fit for the user.
#pragma once

#include <stdbool.h>

typedef struct {
  char message[1024];
} Error;

// The arguments may include the message that it replaces.
__attribute__((format(printf, 2, 3))) void error_set(Error *error, const char *format, ...);

static inline bool failure(void) { return false; }

// Sets the message and is false, so that a failing function can end with `return fail(...)`.
// As a macro, it lets the compiler see that.
#define fail(error, ...) (error_set(error, __VA_ARGS__), failure())
