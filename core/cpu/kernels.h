// The CPU's inner loops. core/vector is their one source, compiled for each vector level and for
// opaque and transparent pictures. Any thread may call them.
#pragma once

#include "core/cpu/canvas.h"
#include "core/round.h"

typedef enum { VECTOR_BASELINE, VECTOR_AVX2, VECTOR_AVX512 } VectorLevel;

// See core/table.h.
typedef struct {
  View view;
  Window window;
  Buffer cells;
} Table;

typedef struct {
  int channels;

  // Drawing. Boxes are aligned to strips. A pixel's coverage does not depend on `clip`.
  void (*cover)(Coverage *coverage, const Shape *shape, View view, Box clip);
  void (*fill)(const Canvas *canvas, Box box, Colour background);
  void (*paint)(const Canvas *canvas, const Coverage *coverage, Colour colour);
  // Covers and paints a strip at a time, which keeps the coverage in the nearest cache.
  void (*stamp)(const Canvas *canvas, const Shape *shape, View view, Buffer *scratch);
  // Rounds the canvas to bytes, and sums its weighted, squared differences from the target.
  uint64_t (*score)(const Canvas *canvas, const Target *target, Box box);
  // Rounds the canvas to bytes, into a picture that holds the rows from `top` on.
  void (*read)(const Canvas *canvas, Picture *picture, int top);

  // Moving through the stack. `expose` starts a strip off above the top layer. `descend` passes
  // down through a shape, keeping in `saved` what `lift` needs to come back up through it.
  void (*expose)(const Canvas *canvas, const Target *target, int strip);
  void (*descend)(const Canvas *canvas, const Coverage *coverage, Colour colour, Lanes *saved,
                  int strip);
  void (*lift)(const Canvas *canvas, const Coverage *coverage, Colour colour, const Lanes *saved);
  Moments (*measure)(const Canvas *canvas, const Coverage *coverage);
  // The moments of a whole strip, and its squared residual.
  Moments (*survey)(const Canvas *canvas, int strip, float *error);

  // Annealing. `tabulate` fills the cells of a table whose view and window are set.
  void (*tabulate)(Table *table, const Canvas *canvas, Colour colour);
  Tally (*look_up)(const Table *table, const Shape *shape);
  // Says whether any move was taken.
  bool (*anneal)(const Table *table, const ShapeRules *rules, Chain *chain, Shape *shape);
} Kernels;

// The widest level that this processor runs, or the environment's VITRAL_VECTOR if that is lower.
VectorLevel vector_level(void);
const char *vector_level_name(VectorLevel level);

const Kernels *kernels_for(VectorLevel level, bool transparent);
