// The reference rasterizer: exact coverage, blended in floats and rounded once.
#pragma once

#include "core/genome.h"
#include "core/target.h"

// Draws the rows of `view` from `top` on into `rows`, which is as wide as the view.
void raster_draw_rows(const Genome *genome, View view, int top, Picture *rows, int threads);

Picture raster_draw(const Genome *genome, Size size, int threads);

// The weighted sum of squared differences between the drawn genome and a target of its size.
uint64_t raster_score(const Genome *genome, const Target *target, int threads);

// The root mean square of those differences, from 0 to 255, for a target with no weights. It is
// over red, green and blue, and over alpha too if the genome's background is transparent.
double raster_rmse(const Genome *genome, const Target *target, int threads);

// The number of shapes over the mean pixel.
double raster_overdraw(const Genome *genome);
