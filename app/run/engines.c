#include "app/run/engines.h"

#include "app/run/engine_choice.h"
#include "core/cpu/engine.h"
#include "gpu/cuda_engine.h"
#include "interop/hybrid_engine.h"
#include "render/gl_context.h"
#include "render/gl_engine.h"

// In the order in which `auto` tries them.
static const EngineType *const engines[] = {&hybrid_engine, &cuda_engine, &gl_engine, &cpu_engine};
enum { ENGINE_COUNT = sizeof engines / sizeof engines[0] };

const char *engine_name(int choice) {
  if (choice == 0)
    return "auto";
  return choice <= ENGINE_COUNT ? engines[choice - 1]->name : NULL;
}

const EngineType *engine_type(int choice) { return engines[choice - 1]; }

const EngineType *engine_for(int choice, const Problem *problem, Budget budget,
                             Resources resources) {
  if (choice > 0)
    return engine_type(choice);
  if (job_is_small(problem, budget, resources_threads(resources)))
    return &cpu_engine;
  // Software OpenGL is slow even to start.
  int gpu_engines = gl_device_is_hardware(resources.device) ? ENGINE_COUNT - 1 : ENGINE_COUNT - 2;
  return engine_choose(engines, gpu_engines, problem, resources);
}
