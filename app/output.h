// The files that a run makes.
#pragma once

#include "core/error.h"
#include "core/genome.h"

typedef struct {
  const Genome *genome;
  int long_side;
  int threads;
} Export;

// Writes NAME.vitral.svg for an input of folder/NAME.jpg.
void output_default_path(const char *input, char *path, size_t size);

// Fails if the extension names no format, or if the path leads to the input.
bool output_check_name(const char *path, const char *input, Error *error);

// The path must have passed output_check_name.
bool output_write(const char *path, const Export *export, Error *error);
