// What a generation's time goes to.
#pragma once

#include "core/stopwatch.h"

// The shares add up to 1, unless the total is 0.
typedef struct {
  double raster, compute, moving;
  double total_seconds;
} CostSplit;

CostSplit cost_split(const double seconds[STAGE_COUNT]);
