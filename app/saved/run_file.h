// Run files: a run's whole state, as versioned JSON. docs/formats.md describes them.
#pragma once

#include <stdio.h>

#include "app/files/file_bytes.h"
#include "app/output/output.h"

// Zero is an empty one.
typedef struct {
  RunState state;
  char *input;     // The picture's path when the run began.
  Outputs outputs; // The file itself, and the drawings and frames that were saved beside it.
} RunFile;

// `outputs->run_file` is where the stream leads.
bool run_file_write(FILE *stream, const RunState *state, const char *input, const Outputs *outputs,
                    Error *error);

// Writes `outputs->run_file`, whole or not at all.
bool run_file_save(const Outputs *outputs, const RunState *state, const char *input, Error *error);

// Destroy the result afterwards, also on failure. The error names the file.
bool run_file_read(const char *path, RunFile *file, Error *error);
bool run_file_parse(Bytes bytes, const char *path, RunFile *file, Error *error);
void run_file_destroy(RunFile *file);

// Fails if the path holds an unfinished run, or something that might be one.
bool run_file_check_replaceable(const char *path, Error *error);
