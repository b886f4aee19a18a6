// Line charts with logarithmic axes, as inline SVG.
#pragma once

#include <stdbool.h>
#include <stdio.h>

typedef struct {
  const char *label; // Written as it is, so never a user's text.
  int colour;        // The page's --colourN.
  bool is_dashed;
  int count;
  const double *x, *y; // Points that are not positive are left out.
} Series;

void chart_write(FILE *stream, const char *x_title, const char *y_title, const Series *series,
                 int count);
