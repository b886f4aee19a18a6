// What the vector loops share. The build defines CHANNELS.
#pragma once

#include "core/cpu/kernels.h"

// Has the compiler turn the loop that follows into vector instructions. Under "omp simd", clang
// may unroll a short loop first, and then vectorize the one around it with slow gathers.
#ifdef __clang__
#define VECTORIZED _Pragma("clang loop vectorize(assume_safety) unroll(disable)")
#else
#define VECTORIZED _Pragma("omp simd")
#endif

// A loop over the pixels in a row of a strip.
#define EACH_LANE VECTORIZED for (int lane = 0; lane < STRIP_WIDTH; lane++)
#define EACH_CHANNEL _Pragma("GCC unroll 4") for (int channel = 0; channel < CHANNELS; channel++)

// Four floats, which every vector level has.
typedef float Quad __attribute__((vector_size(16), may_alias));

typedef struct {
  Lanes colour[CHANNELS];
} Under;

typedef struct {
  Lanes wanted[CHANNELS];
  Lanes transmittance;
} Above;

static inline Under *under_at(const Canvas *canvas, int strip, int y) {
  return (Under *)canvas->under + canvas_row(canvas, strip, y);
}

static inline Above *above_at(const Canvas *canvas, int strip, int y) {
  return (Above *)canvas->above + canvas_row(canvas, strip, y);
}

static inline Lanes *shares_of(const Coverage *coverage, Stretch stretch) {
  return (Lanes *)coverage->shares.data + stretch.start;
}

static inline int stretch_rows(Stretch stretch) { return stretch.bottom - stretch.top; }

static inline Stretch stretch_clip(Stretch stretch, Box box) {
  int top = max_int(stretch.top, box.top);
  return (Stretch){top, min_int(stretch.bottom, box.bottom),
                   stretch.start + (size_t)(top - stretch.top)};
}

static inline int coverage_end(const Coverage *coverage) {
  return coverage->first_strip + coverage->strips;
}

PORTABLE Sample sample_at(const Under *under, const Above *above, int channel, int lane) {
  return (Sample){under->colour[channel].lane[lane], above->wanted[channel].lane[lane],
                  above->transmittance.lane[lane]};
}
