#include "app/engines.h"

#include "core/cpu/engine.h"
#include "gpu/cuda_engine.h"
#include "interop/hybrid_engine.h"
#include "render/gl_engine.h"

static const EngineType *const engines[] = {&hybrid_engine, &cuda_engine, &gl_engine, &cpu_engine};
enum { ENGINE_COUNT = sizeof engines / sizeof engines[0] };

const char *engine_name(int choice) {
  if (choice == 0)
    return "auto";
  return choice <= ENGINE_COUNT ? engines[choice - 1]->name : NULL;
}

const EngineType *engine_type(int choice) { return engines[choice - 1]; }

Engine *engine_start(int choice, const Problem *problem, const Snapshot *start, Resources resources,
                     Error *error) {
  const EngineType *type = choice == 0 ? &cpu_engine : engines[choice - 1];
  return type->create(problem, start, resources, error);
}
