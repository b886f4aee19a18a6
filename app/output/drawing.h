// A genome as a file to look at, in the format that the file's extension names.
#pragma once

#include "app/placeholder/placeholder.h"
#include "render/gif.h"

enum { MAX_OUTPUT_SIZE = 16384 };

// How a run is drawn.
typedef struct {
  int long_side;
  Timelapse timelapse;
  Allowance allowance;
} Style;

extern const Style default_style;

// Zero is an empty one.
typedef struct {
  const Genome *genome; // Borrowed. A placeholder takes its place.
  Style style;
  int threads;
  Placeholder placeholder;
} Drawing;

// The run's result, made to fit if the style has an allowance, which may take a moment.
// Destroy the drawing afterwards, also on failure.
bool drawing_create(Drawing *drawing, const RunState *state, Style style, Error *error);
void drawing_destroy(Drawing *drawing);

const Genome *drawing_genome(const Drawing *drawing);

// Whether the extension is a drawing's. "-" is one: SVG on stdout.
bool drawing_has_format(const char *path);

// Whether the file is worth writing only when the search ends: it is slow, or cannot be replaced.
bool drawing_waits_for_the_end(const char *path);

// Refuses a style that the file's format cannot have.
bool drawing_check(Style style, const char *path, Error *error);

// Writes the file whole or not at all. It must have a format.
bool drawing_write(const Drawing *drawing, const char *path, Error *error);
