// A table of text.
#pragma once

#include <stdio.h>

#include "app/files/paths.h"

enum { GRID_MOST_COLUMNS = 8 };

// The first row holds the headings. Zero is an empty one.
typedef struct {
  int columns;
  Paths cells; // Row after row.
} Grid;

Grid grid_with(int columns, const char *const *headings);

// Adds a cell, as printf would write it.
#define GRID_ADD(grid, ...) paths_add(&(grid)->cells, text_printed(__VA_ARGS__))

// For a terminal. The first `words` columns are aligned to the left. Destroys the grid.
void grid_print(FILE *stream, Grid grid, int words);
