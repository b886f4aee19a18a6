// The picture to match, in the layout that the CPU and CUDA read: upright strips, one after
// another.
#pragma once

#include "core/outline.h"
#include "core/picture.h"

// A vector of floats, or half a warp.
enum { STRIP_WIDTH = 16 };

// A row of a strip. Past the picture's right side the weight is 0.
typedef struct {
  uint32_t colour[STRIP_WIDTH]; // The bytes of a Colour.
  int32_t weight[STRIP_WIDTH];
} TargetRow;

typedef struct {
  int width, height;
  TargetRow *rows;
} Target;

// Without `weights`, every pixel weighs 1.
Target target_create(const Picture *picture, const Picture *weights);
void target_destroy(Target *target);

PORTABLE Box box_align_to_strips(Box box) {
  box.left -= box.left % STRIP_WIDTH;
  box.right = divide_up(box.right, STRIP_WIDTH) * STRIP_WIDTH;
  return box;
}

// The number of rows in all the strips of an aligned box.
PORTABLE size_t box_strip_rows(Box box) {
  return (size_t)(box_width(box) / STRIP_WIDTH) * (size_t)box_height(box);
}

PORTABLE Box target_box(const Target *target) {
  return box_align_to_strips(box_of_size(target->width, target->height));
}

PORTABLE const TargetRow *target_row(const Target *target, int strip, int y) {
  return target->rows + (size_t)strip * (size_t)target->height + (size_t)y;
}

PORTABLE int target_byte(const TargetRow *row, int channel, int lane) {
  return (int)(row->colour[lane] >> 8 * channel & 255);
}
