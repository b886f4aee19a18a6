// Painting a canvas from the bottom up, and reading the result.
#pragma once

#include "core/vector/cover.h"

static void fill(const Canvas *canvas, Box box, Colour background) {
  Ink ink = ink_of_background(background);
  for (int strip = box.left / STRIP_WIDTH; strip < box.right / STRIP_WIDTH; strip++) {
    Under *under = under_at(canvas, strip, box.top);
    for (int row = 0; row < box_height(box); row++)
      EACH_CHANNEL
        EACH_LANE
          under[row].colour[channel].lane[lane] = ink.channel[channel];
  }
}

static inline void paint_rows(Under *restrict under, const Lanes *restrict shares, int rows,
                              Ink ink) {
  for (int row = 0; row < rows; row++)
    EACH_CHANNEL
      EACH_LANE {
        float *value = &under[row].colour[channel].lane[lane];
        *value = blend(*value, ink.channel[channel], shares[row].lane[lane] * ink.opacity);
      }
}

static void paint(const Canvas *canvas, const Coverage *coverage, Colour colour) {
  Ink ink = ink_of_shape(colour);
  int end = min_int(coverage_end(coverage), canvas->box.right / STRIP_WIDTH);
  for (int strip = max_int(coverage->first_strip, canvas->box.left / STRIP_WIDTH); strip < end;
       strip++) {
    Stretch stretch = stretch_clip(coverage_stretch(coverage, strip), canvas->box);
    if (stretch_rows(stretch) > 0)
      paint_rows(under_at(canvas, strip, stretch.top), shares_of(coverage, stretch),
                 stretch_rows(stretch), ink);
  }
}

static void stamp(const Canvas *canvas, const Shape *shape, View view, Buffer *scratch) {
  Outline outline;
  outline_set(&outline, shape, view, canvas->box);
  Ink ink = ink_of_shape(shape->colour);
  Lanes *shares = buffer_reserve(scratch, (size_t)box_height(canvas->box), sizeof *shares);
  for (int strip = outline.first_strip; strip < outline.first_strip + outline.strips; strip++) {
    Stretch stretch = outline_rows(&outline, strip);
    cover_strip(shares, stretch, &outline, strip);
    paint_rows(under_at(canvas, strip, stretch.top), shares, stretch_rows(stretch), ink);
  }
}

// At most this many rows' errors fit 32 bits.
enum { ROWS_IN_A_WORD = 64 };

static inline uint64_t score_rows(const Under *under, const TargetRow *wanted, int rows) {
  uint32_t sums[STRIP_WIDTH] = {0};
  for (int row = 0; row < rows; row++)
    EACH_LANE {
      int squares = 0;
      EACH_CHANNEL {
        int difference = blend_to_byte(under[row].colour[channel].lane[lane]) -
                         target_byte(&wanted[row], channel, lane);
        squares += difference * difference;
      }
      sums[lane] += (uint32_t)(squares * wanted[row].weight[lane]);
    }
  uint64_t total = 0;
  for (int lane = 0; lane < STRIP_WIDTH; lane++)
    total += sums[lane];
  return total;
}

static uint64_t score(const Canvas *canvas, const Target *target, Box box) {
  uint64_t total = 0;
  for (int strip = box.left / STRIP_WIDTH; strip < box.right / STRIP_WIDTH; strip++)
    for (int top = box.top; top < box.bottom; top += ROWS_IN_A_WORD)
      total += score_rows(under_at(canvas, strip, top), target_row(target, strip, top),
                          min_int(ROWS_IN_A_WORD, box.bottom - top));
  return total;
}

static void read_canvas(const Canvas *canvas, Picture *picture, int top) {
  Box box = canvas->box;
  for (int x = box.left; x < box.right; x += STRIP_WIDTH) {
    const Under *under = under_at(canvas, x / STRIP_WIDTH, box.top);
    size_t count = (size_t)min_int(STRIP_WIDTH, picture->width - x);
    for (int row = 0; row < box_height(box); row++) {
      uint32_t pixels[STRIP_WIDTH];
      EACH_LANE {
        pixels[lane] = CHANNELS == MAX_CHANNELS ? 0 : 0xffu << 8 * ALPHA_CHANNEL;
        EACH_CHANNEL
          pixels[lane] |= (uint32_t)channel_to_byte(under[row].colour[channel].lane[lane])
                          << 8 * channel;
      }
      memcpy(picture->pixels + (size_t)(box.top + row - top) * (size_t)picture->width + x, pixels,
             count * sizeof(Colour));
    }
  }
}
