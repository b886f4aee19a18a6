// Checking an engine's work against the reference rasterizer.
#pragma once

#include "core/pipeline.h"

// The mean difference over all four channels of two pictures of one size, from 0 to 255.
double picture_mean_difference(const Picture *a, const Picture *b);

// The weighted sum of squared differences, in plain loops. `weights` may be NULL.
uint64_t picture_score(const Picture *drawn, const Picture *target, const Picture *weights);

// Has the pipeline breed, draw and score a step. Fails unless the pixels are near the reference's,
// and the scores are exactly those of the pixels. A guided parent must have all its shapes.
bool pipeline_audit(Pipeline *pipeline, const Problem *problem, Error *error);
