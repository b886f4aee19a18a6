// The command line.
#pragma once

#include <stdio.h>

#include "app/run.h"

enum { MAX_OUTPUT_SIZE = 16384, MAX_PATHS = 64 };

typedef struct {
  const char *paths[MAX_PATHS];
  int count;
} Paths;

// The strings belong to `argv`.
typedef struct {
  Paths inputs, outputs;
  RunOptions run;
  int size; // The long side to work at; 0 keeps the picture's own.
  int output_size;
  bool json, quiet, help, version;
} Options;

// Fails on a mistake in usage, naming the option.
bool options_parse(int argc, char **argv, Options *options, Error *error);
void options_print_help(FILE *stream);

// "triangle" or "polygon"; NULL past the last.
const char *shape_kind_name(int kind);
