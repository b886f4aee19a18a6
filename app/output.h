// The files that a run makes.
#pragma once

#include "app/paths.h"
#include "app/run_state.h"

enum { MAX_OUTPUT_SIZE = 16384 };

// Owns its strings. Zero is an empty one.
typedef struct {
  Paths drawings; // SVG and PNG files, and "-" for SVG on stdout.
  char *run_file; // Or NULL.
  int long_side;  // Of the drawings.
} Outputs;

// "svg", "png" and "vitral"; NULL past the last.
const char *output_format_name(int format);
bool output_is_drawing(const char *path);

// Takes over the path, and goes by its extension. Fails if that names no format.
bool outputs_add(Outputs *outputs, char *path, Error *error);
void outputs_destroy(Outputs *outputs);

// The drawings and then the run file; NULL past the last.
const char *outputs_path(const Outputs *outputs, int index);

bool fail_as_input(const char *path, Error *error);

// Each writes a file whole or not at all.
bool output_write_drawing(const char *path, const Genome *genome, int long_side, int threads,
                          Error *error);
bool output_write_run(const Outputs *outputs, const RunState *state, const char *input,
                      Error *error);
bool output_write_picture(const char *path, const Picture *picture, Error *error);
