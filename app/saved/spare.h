// A run file that nobody asked for, which keeps work that might otherwise be lost. It goes to the
// first folder that takes it: that of the first output, the current one, or the user's home. It
// never replaces a file.
#pragma once

#include "app/output/output.h"

// Both return the path, which the caller frees, or NULL. The first writes nothing yet.
char *spare_find(const Outputs *outputs, const char *input, Error *error);
char *spare_write(const Outputs *outputs, const RunState *state, const char *input, Error *error);
