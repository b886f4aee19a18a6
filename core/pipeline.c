#include "core/pipeline.h"

#include <stdlib.h>

#include "core/memory.h"

Pipeline *pipeline_create(size_t size, const EngineType *type, const Stages *stages,
                          const Problem *problem, const Snapshot *start, int children) {
  Pipeline *pipeline = memory_allocate(1, size);
  *pipeline = (Pipeline){.base.type = type,
                         .stages = stages,
                         .brood = brood_create(problem, start, children),
                         .pixel_bytes = sizeof(Colour),
                         .shapes = start->current.count};
  return pipeline;
}

void pipeline_destroy(Engine *engine) {
  Pipeline *pipeline = (Pipeline *)engine;
  pipeline->stages->release(pipeline);
  brood_destroy(&pipeline->brood);
  free(pipeline);
}

static bool pass_on_error(const Pipeline *pipeline, Error *error) {
  return fail(error, "the %s engine failed: %s", pipeline->base.type->name,
              pipeline->error.message);
}

Engine *pipeline_finish(Pipeline *pipeline, bool ready, Error *error) {
  if (ready)
    return &pipeline->base;
  fail(error, "the %s engine is unavailable: %s", pipeline->base.type->name,
       pipeline->error.message);
  pipeline_destroy(&pipeline->base);
  return NULL;
}

// `pictures` may be NULL.
static bool evaluate(Pipeline *pipeline, Picture *pictures) {
  const Stages *stages = pipeline->stages;
  for (int first = 0; first < pipeline->brood.size; first += pipeline->tiles_per_pass) {
    Pass pass = {first, min_int(pipeline->tiles_per_pass, pipeline->brood.size - first)};
    if (!stages->rasterize(pipeline, pass) || !stages->score(pipeline, pass))
      return false;
    for (int tile = 0; pictures && tile < pass.count; tile++)
      if (!stages->read(pipeline, tile, &pictures[first + tile]))
        return false;
  }
  return true;
}

static bool run_step(Pipeline *pipeline, Step step) {
  pipeline->shapes += step.births;
  return pipeline->stages->mutate(pipeline, step) &&
         (step.births > 0 || evaluate(pipeline, NULL)) && pipeline->stages->select(pipeline, step);
}

static bool run_generation(Pipeline *pipeline, Phase phase) {
  const Portion *portion = &pipeline->brood.portion;
  int wanted = portion_shapes(portion, pipeline->brood.breeding.most_shapes);
  bool working = true;
  if (!pipeline->brood.guided)
    return run_step(pipeline, (Step){.phase = phase});
  if (pipeline->shapes == wanted || (portion->is_partial && pipeline->shapes > 0))
    for (int batch = 0; working && batch < BATCHES; batch++)
      working = run_step(pipeline, (Step){.phase = phase, .batch = batch});
  while (working && pipeline->shapes < wanted)
    working = run_step(pipeline,
                       (Step){.phase = phase, .births = births_to_grow(pipeline->shapes, wanted)});
  return working;
}

bool pipeline_advance(Engine *engine, Phase phase, int generations, Error *error) {
  Pipeline *pipeline = (Pipeline *)engine;
  for (int generation = 0; generation < generations; generation++)
    if (!run_generation(pipeline, phase_after(phase, generation)))
      return pass_on_error(pipeline, error);
  return true;
}

void pipeline_assign(Engine *engine, const Genome *genome, Portion portion) {
  Pipeline *pipeline = (Pipeline *)engine;
  brood_set_parent(&pipeline->brood, genome);
  pipeline->brood.portion = portion;
  pipeline->shapes = genome->count;
  if (pipeline->stages->store)
    pipeline->stages->store(pipeline);
}

static bool fetch(Pipeline *pipeline, bool children) {
  return !pipeline->stages->fetch || pipeline->stages->fetch(pipeline, children);
}

bool pipeline_snapshot(Engine *engine, Snapshot *snapshot, Error *error) {
  Pipeline *pipeline = (Pipeline *)engine;
  if (!fetch(pipeline, false))
    return pass_on_error(pipeline, error);
  brood_snapshot(&pipeline->brood, snapshot);
  return true;
}

bool pipeline_inspect(Pipeline *pipeline, Phase phase, Litter *litter, Error *error) {
  const Brood *brood = &pipeline->brood;
  size_t count = (size_t)brood->size;
  Size size = brood_canvas_size(brood);
  *litter =
      (Litter){brood->size, memory_allocate(count, sizeof(Genome)),
               memory_allocate(count, sizeof(Picture)), memory_allocate(count, sizeof(uint64_t))};
  for (int child = 0; child < litter->count; child++)
    litter->pictures[child] = picture_create(size.width, size.height);
  pipeline->needs_pixels = true;
  bool inspected = pipeline->stages->mutate(pipeline, (Step){.phase = phase}) &&
                   evaluate(pipeline, litter->pictures) && fetch(pipeline, true);
  pipeline->needs_pixels = false;
  if (!inspected)
    return pass_on_error(pipeline, error);
  memcpy(litter->scores, brood->scores, count * sizeof(uint64_t));
  for (int child = 0; child < litter->count; child++)
    brood_child(brood, child, &litter->genomes[child]);
  return true;
}

void litter_destroy(Litter *litter) {
  for (int child = 0; child < litter->count; child++) {
    genome_destroy(&litter->genomes[child]);
    picture_destroy(&litter->pictures[child]);
  }
  free(litter->genomes);
  free(litter->pictures);
  free(litter->scores);
  *litter = (Litter){0};
}

bool pipeline_bandwidth(Pipeline *pipeline, double *bandwidth, Error *error) {
  // Larger than any cache.
  enum { BYTES = 128 << 20, TIMES = 4 };
  Stopwatch stopwatch = {0};
  pipeline->stopwatch = &stopwatch;
  bool copied = pipeline->stages->copy(pipeline, BYTES, TIMES);
  pipeline->stopwatch = NULL;
  *bandwidth = 2.0 * BYTES * TIMES / stopwatch.seconds[STAGE_COPY];
  return copied || pass_on_error(pipeline, error);
}
