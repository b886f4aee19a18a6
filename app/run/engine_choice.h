// What `--engine auto` stands for.
#pragma once

#include "app/run/budget.h"
#include "core/engine.h"

// Whether the CPU would be done before a GPU's start-up and these checks could pay.
bool job_is_small(const Problem *problem, Budget budget, int threads);

// Whether a GPU engine runs on real hardware, and passes an audit on a small copy of the problem.
bool engine_passes_check(const EngineType *type, const Problem *problem, Resources resources);

// The first of the GPU engines that runs on real hardware and passes a self-check, unless a later
// one, or the cpu engine, measures clearly faster on the problem.
const EngineType *engine_choose(const EngineType *const *gpu_engines, int count,
                                const Problem *problem, Resources resources);
