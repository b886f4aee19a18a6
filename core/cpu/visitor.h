// Improves or creates one shape, on a canvas that stands at the shape's depth with the shape out.
#pragma once

#include "core/cpu/kernels.h"

// One thread's scratch space. Zero is an empty one.
typedef struct {
  _Alignas(64) Table table;
  Coverage trial;
  uint64_t evaluations;
} Visitor;

typedef struct {
  const Kernels *kernels;
  const ShapeRules *rules;
  const Canvas *canvas; // Only read, and only within the window.
  View view;
  Window window;
  float temperature;
  Random random;
} Visit;

// Anneals the outline and refits the colour. `coverage` is the shape's, before and after.
void visitor_revise(Visitor *visitor, Visit *visit, Shape *shape, Coverage *coverage);

// Grows a new shape in the cradle.
void visitor_create(Visitor *visitor, Visit *visit, Cradle cradle, Shape *shape,
                    Coverage *coverage);

void visitor_destroy(Visitor *visitor);
