#include "app/run/cost_split.h"

CostSplit cost_split(const double seconds[STAGE_COUNT]) {
  double raster = seconds[STAGE_RASTERIZE];
  double compute = seconds[STAGE_MUTATE] + seconds[STAGE_SCORE] + seconds[STAGE_SELECT];
  double moving = seconds[STAGE_COPY] + seconds[STAGE_MAP] + seconds[STAGE_TRANSFER];
  double total = raster + compute + moving;
  return total > 0 ? (CostSplit){raster / total, compute / total, moving / total, total}
                   : (CostSplit){0};
}
