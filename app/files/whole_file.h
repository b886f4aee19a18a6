// Writing a file whole or not at all.
#pragma once

#include <stdio.h>

#include "core/error.h"

// May leave a failure in the stream's error flag instead of reporting it.
typedef bool StreamWriter(FILE *stream, const void *content, Error *error);

// Writes beside `path` and then renames, so that a failure leaves the old file. "-" is stdout.
// The error names the file.
bool whole_file_write(const char *path, StreamWriter *write, const void *content, Error *error);

// Whether whole_file_write can be expected to work. Leaves nothing behind.
bool whole_file_check(const char *path, Error *error);

// For a process that is about to exit: removes what any thread has half written, and holds up
// every writer for good.
void whole_file_abandon_all(void);
