// The files that a run makes.
#pragma once

#include "app/files/paths.h"
#include "app/output/drawing.h"

// Owns its strings. Zero is an empty one.
typedef struct {
  Paths drawings; // Files, and "-" for SVG on stdout.
  char *run_file; // Or NULL.
  Style style;
  char *frames; // A folder for the film, or NULL.
} Outputs;

// The files that a run reads. Borrows its strings; the mask may be NULL.
typedef struct {
  const char *picture, *mask;
} Inputs;

// The usual extension of each format; NULL past the last.
const char *output_format_name(int format);

// Takes over the path, and goes by its extension. Fails if that names no format.
bool outputs_add(Outputs *outputs, char *path, Error *error);
void outputs_destroy(Outputs *outputs);

// The drawings and then the run file; NULL past the last.
const char *outputs_path(const Outputs *outputs, int index);

bool fail_as_input(const char *path, Error *error);

// Fails if the path leads to one of the inputs.
bool output_spares(const char *path, Inputs inputs, Error *error);

// Whole or not at all.
bool output_write_picture(const char *path, const Picture *picture, Error *error);
