#include "core/cpu/canvas.h"

#include <stdlib.h>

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

static void copy_into(Buffer *to, const Buffer *from, size_t count, size_t size) {
  memcpy(buffer_reserve(to, count, size), from->data, count * size);
}

void coverage_copy(Coverage *to, const Coverage *from) {
  to->first_strip = from->first_strip;
  to->strips = from->strips;
  to->rows = from->rows;
  copy_into(&to->stretches, &from->stretches, (size_t)from->strips, sizeof(Stretch));
  copy_into(&to->shares, &from->shares, from->rows, sizeof(Lanes));
}

void coverage_destroy(Coverage *coverage) {
  buffer_release(&coverage->stretches);
  buffer_release(&coverage->shares);
  *coverage = (Coverage){0};
}
