#include "render/gl_engine.h"

#include <stdlib.h>

#include "core/cpu/breeder.h"
#include "core/cpu/engine.h"
#include "render/gl_scorer.h"

// Enough to keep a GPU busy. Software pays for each child, as the cpu engine does.
enum { HARDWARE_CHILDREN = 63 };
// From this many tiles on there are two passes, so the CPU prepares one while the GPU draws the
// other.
enum { OVERLAP_TILES = 32 };
// Software is fastest on an atlas that stays in the cache.
enum { SOFTWARE_ATLAS_PIXELS = 1 << 21 };

typedef struct {
  Breeder breeder;
  GlContext context;
  GlRasterizer rasterizer;
  GlScorer scorer;
  GlTimer timer;
  Vertex *vertices;
} GlEngine;

static void triangulate(GlEngine *engine, Pass pass) {
  const Brood *brood = &engine->breeder.pipeline.brood;
  for (int tile = 0; tile < pass.count; tile++)
    for (int slot = NO_SLOT; slot < brood_slots(brood); slot++)
      brood_triangulate(brood, pass.first + tile, slot,
                        engine->vertices + (size_t)tile * (size_t)engine->rasterizer.tile_vertices);
}

static bool rasterize(Pipeline *pipeline, Pass pass) {
  GlEngine *engine = (GlEngine *)pipeline;
  size_t bytes = gl_rasterizer_vertex_bytes(&engine->rasterizer, pass.count);
  gl_context_use(&engine->context);
  stage_begin(pipeline, STAGE_MUTATE, NULL);
  triangulate(engine, pass);
  stage_end(pipeline);

  stage_begin(pipeline, STAGE_TRANSFER, NULL);
  glBindBuffer(GL_ARRAY_BUFFER, engine->rasterizer.vertices);
  // Fresh storage, so that this need not wait for the last draw.
  glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)bytes, engine->vertices, GL_STREAM_DRAW);
  stage_count_bytes(pipeline, bytes);
  stage_end(pipeline);

  stage_begin(pipeline, STAGE_RASTERIZE, &engine->timer.base);
  gl_rasterizer_draw(&engine->rasterizer, pass.count);
  stage_end(pipeline);
  return true;
}

static bool score(Pipeline *pipeline, Pass pass) {
  GlEngine *engine = (GlEngine *)pipeline;
  const Brood *brood = &pipeline->brood;
  stage_begin(pipeline, STAGE_SCORE, &engine->timer.base);
  gl_scorer_score(&engine->scorer, &engine->rasterizer, pass);
  stage_end(pipeline);
  if (pass.first + pass.count < brood->size)
    return true;
  stage_begin(pipeline, STAGE_TRANSFER, NULL);
  gl_scorer_read(&engine->scorer, brood->scores, brood->size);
  stage_count_bytes(pipeline, (size_t)brood->size * sizeof *brood->scores);
  stage_end(pipeline);
  return gl_check("draw and score the population", &pipeline->error);
}

static bool read_tile(Pipeline *pipeline, int tile, Picture *picture) {
  gl_rasterizer_read_tile(&((GlEngine *)pipeline)->rasterizer, tile, picture);
  return gl_check("read a tile", &pipeline->error);
}

static bool copy(Pipeline *pipeline, size_t bytes, int times) {
  GlEngine *engine = (GlEngine *)pipeline;
  gl_context_use(&engine->context);
  GLuint buffers[] = {gl_buffer_create(GL_COPY_READ_BUFFER, bytes, GL_STATIC_COPY),
                      gl_buffer_create(GL_COPY_WRITE_BUFFER, bytes, GL_STATIC_COPY)};
  // Two untimed copies make the driver commit the memory.
  for (int time = -2; time < times; time++) {
    if (time == 0) {
      glFinish();
      stage_begin(pipeline, STAGE_COPY, &engine->timer.base);
    }
    glBindBuffer(GL_COPY_READ_BUFFER, buffers[time & 1]);
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffers[!(time & 1)]);
    glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0, (GLsizeiptr)bytes);
  }
  stage_end(pipeline);
  glDeleteBuffers(2, buffers);
  return gl_check("measure the memory's bandwidth", &pipeline->error);
}

static void release(Pipeline *pipeline) {
  GlEngine *engine = (GlEngine *)pipeline;
  free(engine->vertices);
  gl_context_destroy(&engine->context);
  breeder_release(&engine->breeder);
}

static bool start(GlEngine *engine, const Problem *problem, Resources resources) {
  Pipeline *pipeline = &engine->breeder.pipeline;
  const Brood *brood = &pipeline->brood;
  Error *error = &pipeline->error;
  if (!gl_context_create(&engine->context, resources.device, error))
    return false;
  pipeline->base.device = engine->context.device;
  int tiles = resources_tiles(resources, brood->size < OVERLAP_TILES ? brood->size
                                                                     : divide_up(brood->size, 2));
  size_t most_pixels =
      engine->context.device.is_software ? SOFTWARE_ATLAS_PIXELS : ATLAS_WATCHED_PIXELS;
  if (!gl_rasterizer_create(&engine->rasterizer, brood, tiles, most_pixels, error) ||
      !gl_scorer_create(&engine->scorer, problem, engine->rasterizer.atlas, brood->size, error))
    return false;
  pipeline->tiles_per_pass = engine->rasterizer.atlas.tiles;
  engine->timer = gl_timer_create(&engine->context);
  engine->vertices =
      memory_allocate(1, gl_rasterizer_vertex_bytes(&engine->rasterizer, pipeline->tiles_per_pass));
  breeder_start(&engine->breeder, problem, resources_threads(resources));
  return true;
}

static Engine *create(const Problem *problem, const Snapshot *from, Resources resources,
                      Error *error) {
  static const Stages stages = {.mutate = breeder_mutate,
                                .rasterize = rasterize,
                                .score = score,
                                .select = breeder_select,
                                .read = read_tile,
                                .copy = copy,
                                .release = release};
  int children = gl_device_is_hardware(resources.device) ? HARDWARE_CHILDREN : CPU_CHILDREN;
  Pipeline *pipeline =
      pipeline_create(sizeof(GlEngine), &gl_engine, &stages, problem, from, children);
  return pipeline_finish(pipeline, start((GlEngine *)pipeline, problem, resources), error);
}

static bool probe(Resources resources, Device *device, Error *error) {
  GlContext context;
  if (!gl_context_create(&context, resources.device, error))
    return false;
  *device = context.device;
  gl_context_destroy(&context);
  return true;
}

const EngineType gl_engine = {"gl", probe, create, PIPELINE_METHODS};
