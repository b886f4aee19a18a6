// The defining pipeline: CUDA breeds into OpenGL's vertex buffer, OpenGL rasterizes into a pixel
// buffer, and CUDA scores that in place. Nothing crosses the bus.
#pragma once

#include "core/engine.h"

extern const EngineType hybrid_engine;

// Two other ways from OpenGL's pixels to CUDA's scores, to measure the first against: through the
// host's memory, and by reading the resolved texture itself.
extern const EngineType hybrid_via_host_engine, hybrid_texture_engine;
