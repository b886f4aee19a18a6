#include "core/target.h"

#include <stdlib.h>

#include "core/memory.h"

static TargetRow pack_row(const Colour *pixels, const Colour *weights, int count) {
  TargetRow row = {0};
  memcpy(row.colour, pixels, (size_t)count * sizeof *pixels);
  for (int lane = 0; lane < count; lane++)
    row.weight[lane] = weights ? weights[lane].red : 1;
  return row;
}

Target target_create(const Picture *picture, const Picture *weights) {
  Box box = box_align_to_strips(box_of_size(picture->width, picture->height));
  Target target = {picture->width, picture->height,
                   memory_allocate_aligned(box_strip_rows(box), sizeof(TargetRow))};
  TargetRow *row = target.rows;
  for (int x = 0; x < picture->width; x += STRIP_WIDTH)
    for (int y = 0; y < picture->height; y++) {
      size_t first = (size_t)y * (size_t)picture->width + (size_t)x;
      *row++ = pack_row(picture->pixels + first, weights ? weights->pixels + first : NULL,
                        min_int(STRIP_WIDTH, picture->width - x));
    }
  return target;
}

void target_destroy(Target *target) {
  free(target->rows);
  *target = (Target){0};
}
