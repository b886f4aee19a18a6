// A genome laid out on a canvas that can stand at any depth in it.
//
// After stack_descend, the canvas stands under the bottom shape. Lifting a shape, and painting it
// or its replacement, moves that shape's pixels up by one.
#pragma once

#include "core/cpu/level.h"

// What is kept beside each shape.
typedef struct {
  Coverage coverage;
  Buffer saved; // The transmittance above it.
  Box known;    // Under stack_frame, the pixels for which the coverage is right.
} Layer;

typedef struct {
  const Problem *problem;
  const Kernels *kernels;
  Genome *genome; // Borrowed, with room for all the problem's shapes.
  Layer *layers;
  Level level;
  Buffer surveys;
  int threads;
  bool holds_background; // As it must on a canvas of less than the whole level.
} Stack;

Stack stack_create(const Problem *problem, Genome *genome, int threads);
void stack_destroy(Stack *stack);

// Must come before the calls below.
void stack_select_level(Stack *stack, int halvings);

// These three are for a stack of which only a part is worked on, and take the place of
// stack_select_level. Coverage is made only where the frame needs it, and kept while it is right.
void stack_replace_genome(Stack *stack, const Genome *genome);
void stack_change_level(Stack *stack, int halvings);
void stack_frame(Stack *stack, Box box);

// Removes the shapes whose flag is set. The canvas is undefined until the next descent.
void stack_remove(Stack *stack, const bool *doomed);

// Also fits the background, if it evolves and is not held.
void stack_descend(Stack *stack);
void stack_lift(const Stack *stack, int index);
void stack_paint(const Stack *stack, int index);

// The weighted, squared error, in the level's pixels, on a canvas of them all.
double stack_error(Stack *stack);
