#include <omp.h>
#include <stdlib.h>

#include "core/cpu/breeder.h"
#include "core/cpu/engine.h"

// A pass has a tile for each thread, which is then still in that thread's cache when it is scored.
typedef struct {
  Breeder breeder;
  Canvas *tiles;
} StagedEngine;

static void draw_child(StagedEngine *engine, int child, const Canvas *tile) {
  const Breeder *breeder = &engine->breeder;
  const Brood *brood = &breeder->pipeline.brood;
  Buffer *scratch = &breeder->benches[omp_get_thread_num()].saved;
  breeder->kernels->fill(tile, tile->box, brood_background(brood, child));
  for (int slot = 0; slot < brood_slots(brood); slot++) {
    const Shape *shape = brood_shape(brood, child, slot);
    if (shape)
      breeder->kernels->stamp(tile, shape, breeder->pyramid.views[0], scratch);
  }
}

static bool rasterize(Pipeline *pipeline, Pass pass) {
  StagedEngine *engine = (StagedEngine *)pipeline;
  stage_begin(pipeline, STAGE_RASTERIZE, NULL);
#pragma omp parallel for num_threads(crew_threads(&engine->breeder.crew))
  for (int tile = 0; tile < pass.count; tile++)
    draw_child(engine, pass.first + tile, &engine->tiles[tile]);
  stage_end(pipeline);
  return true;
}

static bool score(Pipeline *pipeline, Pass pass) {
  StagedEngine *engine = (StagedEngine *)pipeline;
  Breeder *breeder = &engine->breeder;
  stage_begin(pipeline, STAGE_SCORE, NULL);
#pragma omp parallel for num_threads(crew_threads(&breeder->crew))
  for (int tile = 0; tile < pass.count; tile++)
    pipeline->brood.scores[pass.first + tile] = breeder->kernels->score(
        &engine->tiles[tile], &breeder->pyramid.targets[0], engine->tiles[tile].box);
  stage_end(pipeline);
  return true;
}

static bool read_tile(Pipeline *pipeline, int tile, Picture *picture) {
  StagedEngine *engine = (StagedEngine *)pipeline;
  engine->breeder.kernels->read(&engine->tiles[tile], picture, 0);
  return true;
}

static bool copy(Pipeline *pipeline, size_t bytes, int times) {
  char *memory = memset(memory_allocate_aligned(2, bytes), 1, 2 * bytes);
  size_t part = bytes / (size_t)pipeline->tiles_per_pass;
  stage_begin(pipeline, STAGE_COPY, NULL);
#pragma omp parallel for num_threads(pipeline->tiles_per_pass)
  for (size_t start = 0; start <= bytes - part; start += part)
    for (int time = 0; time < times; time++)
      memcpy(memory + (size_t)(time % 2) * bytes + start,
             memory + (size_t)(1 - time % 2) * bytes + start, part);
  stage_end(pipeline);
  free(memory);
  return true;
}

static void release(Pipeline *pipeline) {
  StagedEngine *engine = (StagedEngine *)pipeline;
  for (int tile = 0; tile < pipeline->tiles_per_pass; tile++)
    free(engine->tiles[tile].under);
  free(engine->tiles);
  breeder_release(&engine->breeder);
}

static Engine *create(const Problem *problem, const Snapshot *start, Resources resources,
                      Error *error) {
  static const Stages stages = {.mutate = breeder_mutate,
                                .rasterize = rasterize,
                                .score = score,
                                .select = breeder_select,
                                .read = read_tile,
                                .copy = copy,
                                .release = release};
  Pipeline *pipeline = pipeline_create(sizeof(StagedEngine), &cpu_staged_engine, &stages, problem,
                                       start, CPU_CHILDREN);
  StagedEngine *engine = (StagedEngine *)pipeline;
  int threads = resources_threads(resources);
  breeder_start(&engine->breeder, problem, threads);
  pipeline->tiles_per_pass = min_int(threads, pipeline->brood.size);
  pipeline->pixel_bytes = engine->breeder.kernels->channels * (int)sizeof(float);
  engine->tiles = memory_allocate((size_t)pipeline->tiles_per_pass, sizeof(Canvas));
  Box box = target_box(&engine->breeder.pyramid.targets[0]);
  size_t lanes = box_strip_rows(box) * (size_t)engine->breeder.kernels->channels;
  for (int tile = 0; tile < pipeline->tiles_per_pass; tile++)
    engine->tiles[tile] = (Canvas){box, memory_allocate_aligned(lanes, sizeof(Lanes)), NULL};
  return pipeline_finish(pipeline, cpu_probe(resources, &pipeline->base.device, &pipeline->error),
                         error);
}

const EngineType cpu_staged_engine = {"cpu", cpu_probe, create, PIPELINE_METHODS};
