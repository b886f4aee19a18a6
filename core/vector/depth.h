// Moving a canvas down and up through the stack, and measuring what a shape could do there.
#pragma once

#include "core/vector/lanes.h"

static void expose(const Canvas *canvas, const Target *target, int strip) {
  const TargetRow *restrict rows = target_row(target, strip, canvas->box.top);
  Above *restrict above = above_at(canvas, strip, canvas->box.top);
  for (int y = 0, height = box_height(canvas->box); y < height; y++)
    EACH_LANE {
      float scale = sqrtf((float)rows[y].weight[lane]);
      above[y].transmittance.lane[lane] = scale;
      EACH_CHANNEL
        above[y].wanted[channel].lane[lane] =
            scale * channel_from_byte(target_byte(&rows[y], channel, lane));
    }
}

static void descend(const Canvas *canvas, const Coverage *coverage, Colour colour, Lanes *saved,
                    int strip) {
  Ink ink = ink_of_shape(colour);
  Stretch stretch = stretch_clip(coverage_stretch(coverage, strip), canvas->box);
  if (stretch_rows(stretch) <= 0)
    return;
  const Lanes *restrict shares = shares_of(coverage, stretch);
  Above *restrict above = above_at(canvas, strip, stretch.top);
  saved += stretch.start;
  for (int row = 0; row < stretch_rows(stretch); row++)
    EACH_LANE {
      float before = above[row].transmittance.lane[lane];
      float stopped = before * shares[row].lane[lane] * ink.opacity;
      saved[row].lane[lane] = before;
      // The floor keeps squares of it from becoming denormal, which is slow.
      above[row].transmittance.lane[lane] = max_float(before - stopped, 1e-7f);
      EACH_CHANNEL
        above[row].wanted[channel].lane[lane] -= stopped * ink.channel[channel];
    }
}

static void lift(const Canvas *canvas, const Coverage *coverage, Colour colour,
                 const Lanes *saved) {
  Ink ink = ink_of_shape(colour);
  int end = min_int(coverage_end(coverage), canvas->box.right / STRIP_WIDTH);
  for (int strip = max_int(coverage->first_strip, canvas->box.left / STRIP_WIDTH); strip < end;
       strip++) {
    Stretch stretch = stretch_clip(coverage_stretch(coverage, strip), canvas->box);
    if (stretch_rows(stretch) <= 0)
      continue;
    const Lanes *restrict shares = shares_of(coverage, stretch);
    Above *restrict above = above_at(canvas, strip, stretch.top);
    for (int row = 0; row < stretch_rows(stretch); row++)
      EACH_LANE {
        float before = saved[stretch.start + (size_t)row].lane[lane];
        float stopped = before * shares[row].lane[lane] * ink.opacity;
        above[row].transmittance.lane[lane] = before;
        EACH_CHANNEL
          above[row].wanted[channel].lane[lane] += stopped * ink.channel[channel];
      }
  }
}

// Moments, summed apart for each lane so that the order is the same at every vector level.
typedef struct {
  Lanes pull[COLOUR_CHANNELS], pull_under, weight, ground[COLOUR_CHANNELS], ground_squared;
} LaneMoments;

PORTABLE void add_pixel(LaneMoments *sums, const Under *under, const Above *above, int lane,
                        float share) {
  Moments moments = {
      {sums->pull[0].lane[lane], sums->pull[1].lane[lane], sums->pull[2].lane[lane]},
      sums->pull_under.lane[lane],
      sums->weight.lane[lane],
      {sums->ground[0].lane[lane], sums->ground[1].lane[lane], sums->ground[2].lane[lane]},
      sums->ground_squared.lane[lane]};
  EACH_CHANNEL
    moments_add(&moments, sample_at(under, above, channel, lane), channel, share);
  for (int channel = 0; channel < COLOUR_CHANNELS; channel++) {
    sums->pull[channel].lane[lane] = moments.pull[channel];
    sums->ground[channel].lane[lane] = moments.ground[channel];
  }
  sums->pull_under.lane[lane] = moments.pull_under;
  sums->weight.lane[lane] = moments.weight;
  sums->ground_squared.lane[lane] = moments.ground_squared;
}

static inline float lanes_sum(const Lanes *lanes) {
  const Quad *quads = (const Quad *)lanes;
  Quad sum = (quads[0] + quads[1]) + (quads[2] + quads[3]);
  return (sum[0] + sum[1]) + (sum[2] + sum[3]);
}

static inline Moments moments_sum(const LaneMoments *sums) {
  return (Moments){
      {lanes_sum(&sums->pull[0]), lanes_sum(&sums->pull[1]), lanes_sum(&sums->pull[2])},
      lanes_sum(&sums->pull_under),
      lanes_sum(&sums->weight),
      {lanes_sum(&sums->ground[0]), lanes_sum(&sums->ground[1]), lanes_sum(&sums->ground[2])},
      lanes_sum(&sums->ground_squared)};
}

static Moments measure(const Canvas *canvas, const Coverage *coverage) {
  LaneMoments sums = {0};
  for (int strip = coverage->first_strip; strip < coverage_end(coverage); strip++) {
    Stretch stretch = coverage_stretch(coverage, strip);
    const Lanes *shares = shares_of(coverage, stretch);
    const Under *under = under_at(canvas, strip, stretch.top);
    const Above *above = above_at(canvas, strip, stretch.top);
    for (int row = 0; row < stretch_rows(stretch); row++)
      EACH_LANE
        add_pixel(&sums, &under[row], &above[row], lane, shares[row].lane[lane]);
  }
  return moments_sum(&sums);
}

static Moments survey(const Canvas *canvas, int strip, float *error) {
  LaneMoments sums = {0};
  Lanes squares = {0};
  const Under *under = under_at(canvas, strip, 0);
  const Above *above = above_at(canvas, strip, 0);
  for (int y = 0; y < canvas->box.bottom; y++)
    EACH_LANE {
      add_pixel(&sums, &under[y], &above[y], lane, 1);
      EACH_CHANNEL {
        float residual = sample_residual(sample_at(&under[y], &above[y], channel, lane));
        squares.lane[lane] += residual * residual;
      }
    }
  *error = lanes_sum(&squares);
  return moments_sum(&sums);
}
