// The engine for any vendor's GPU: the CPU breeds, and OpenGL rasterizes and scores.
#pragma once

#include "core/engine.h"

extern const EngineType gl_engine;
