// The engine that runs everywhere, and is the reference for the others.
#pragma once

#include "core/engine.h"

extern const EngineType cpu_engine;
