// The target at a level of detail, with a canvas to search it on. Hot generations run on coarse
// levels, where a visit touches few pixels.
#pragma once

#include "core/annealing.h"
#include "core/cpu/kernels.h"
#include "core/problem.h"

// Zero is an empty one.
typedef struct {
  int halvings; // Of the working picture's area.
  View view;
  Target target;
  Canvas canvas;
  Buffer under, above;
} Level;

int level_finest(const Problem *problem);
int level_for_phase(const Problem *problem, Phase phase);

// Returns whether the level changed, which leaves the canvas undefined.
bool level_select(Level *level, const Problem *problem, const Kernels *kernels, int halvings);

// Moves the canvas to a box of whole strips, which leaves it undefined.
void level_frame(Level *level, const Kernels *kernels, Box box);
void level_destroy(Level *level);

// The weighted, squared residual at a pixel, at the canvas's depth there.
float level_error_at(const Level *level, const Kernels *kernels, Point pixel);
