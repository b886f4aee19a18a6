#include "gpu/cuda_engine.h"

#include "gpu/search.h"

typedef struct {
  GpuSearch search;
  Atlas atlas;
  uint32_t *pixels; // Allocated when first needed.
} CudaEngine;

// Unless someone looks at the pixels, or times the stages apart, they never leave the registers.
static bool is_fused(const Pipeline *pipeline) {
  return !pipeline->needs_pixels && !pipeline->stopwatch;
}

static bool rasterize(Pipeline *pipeline, Pass pass) {
  CudaEngine *engine = (CudaEngine *)pipeline;
  GpuSearch *search = &engine->search;
  if (!is_fused(pipeline) && !engine->pixels) {
    engine->pixels =
        gpu_allocate(&search->gpu, NULL, 1, atlas_bytes(engine->atlas, engine->atlas.tiles));
    if (!gpu_finish(&search->gpu, "allocate the atlas", &pipeline->error))
      return false;
  }
  gpu_stage_begin(search, STAGE_RASTERIZE);
  launch_rasterize(&search->brood, &search->target, engine->atlas, pass,
                   is_fused(pipeline) ? NULL : engine->pixels, search->gpu.stream);
  return gpu_stage_end(search);
}

static bool score(Pipeline *pipeline, Pass pass) {
  CudaEngine *engine = (CudaEngine *)pipeline;
  return is_fused(pipeline) || gpu_search_score(&engine->search, engine->atlas, pass,
                                                (AtlasPixels){.linear = engine->pixels});
}

static bool read_tile(Pipeline *pipeline, int tile, Picture *picture) {
  CudaEngine *engine = (CudaEngine *)pipeline;
  return gpu_search_read(&engine->search, engine->atlas, engine->pixels, tile, picture);
}

static void release(Pipeline *pipeline) { gpu_close(&((GpuSearch *)pipeline)->gpu); }

static Engine *create(const Problem *problem, const Snapshot *start, Resources resources,
                      Error *error) {
  static const Stages stages = {.mutate = gpu_search_mutate,
                                .rasterize = rasterize,
                                .score = score,
                                .select = gpu_search_select,
                                .fetch = gpu_search_fetch,
                                .store = gpu_search_store,
                                .read = read_tile,
                                .copy = gpu_search_copy,
                                .release = release};
  Pipeline *pipeline =
      pipeline_create(sizeof(CudaEngine), &cuda_engine, &stages, problem, start, GPU_CHILDREN);
  CudaEngine *engine = (CudaEngine *)pipeline;
  bool ready = gpu_search_start(&engine->search, problem, resources);
  engine->atlas = atlas_plan(problem->target->width, problem->target->height,
                             resources_tiles(resources, pipeline->brood.size), INT16_MAX,
                             gpu_search_most_pixels(&engine->search, sizeof(Colour)));
  pipeline->tiles_per_pass = engine->atlas.tiles;
  return pipeline_finish(pipeline, ready, error);
}

const EngineType cuda_engine = {"cuda", gpu_probe, create, PIPELINE_METHODS};
