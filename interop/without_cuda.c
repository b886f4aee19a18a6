// In a build without CUDA, its engines exist only to say so.
#include "gpu/cuda_engine.h"
#include "interop/hybrid_engine.h"

static bool probe(Resources resources, Device *device, Error *error) {
  (void)resources;
  (void)device;
  return fail(error, "vitral was built without CUDA; put the CUDA Toolkit's nvcc on the PATH, "
                     "remove the build folder and build again");
}

static Engine *create(const Problem *problem, const Snapshot *start, Resources resources,
                      Error *error) {
  (void)problem;
  (void)start;
  probe(resources, NULL, error);
  return NULL;
}

const EngineType cuda_engine = {.name = "cuda", .probe = probe, .create = create};
const EngineType hybrid_engine = {.name = "hybrid", .probe = probe, .create = create};
const EngineType hybrid_via_host_engine = {
    .name = "hybrid-via-host", .probe = probe, .create = create};
const EngineType hybrid_texture_engine = {
    .name = "hybrid-texture", .probe = probe, .create = create};
