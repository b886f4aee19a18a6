// Scores an atlas in GLSL: differences, and then sums passed between two textures until one is left
// for each tile. Its context must be current.
#pragma once

#include "render/gl_rasterizer.h"

typedef struct {
  GLuint difference, reduce; // Programs.
  GLuint target, weights;    // Textures.
  GlSurface sums[2];
  GLuint scores; // A buffer, in which the passes' results gather.
} GlScorer;

bool gl_scorer_create(GlScorer *scorer, const Problem *problem, Atlas atlas, int children,
                      Error *error);

// Scores the pass that was drawn last. Does not wait.
void gl_scorer_score(const GlScorer *scorer, const GlRasterizer *rasterizer, Pass pass);

void gl_scorer_read(const GlScorer *scorer, uint64_t *scores, int children);
