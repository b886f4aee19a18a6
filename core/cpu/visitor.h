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

// Refits the colour. Returns the gain that the shape had with its old one.
float visitor_refit(const Visit *visit, Shape *shape, const Coverage *coverage);

// The same, and then anneals the outline. `coverage` is the shape's, before and after.
float visitor_revise(Visitor *visitor, Visit *visit, Shape *shape, Coverage *coverage);

// Grows a new shape in the cradle.
void visitor_create(Visitor *visitor, Visit *visit, Cradle cradle, Shape *shape,
                    Coverage *coverage);

void visitor_destroy(Visitor *visitor);
