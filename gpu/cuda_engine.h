// The engine that needs no OpenGL: every stage is a CUDA kernel.
#pragma once

#include "core/engine.h"

extern const EngineType cuda_engine;
