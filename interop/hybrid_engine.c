#include "interop/hybrid_engine.h"

#include "interop/bridge.h"

#include "gpu/search.h"
#include "render/gl_rasterizer.h"

typedef enum { ROUTE_PIXEL_BUFFER, ROUTE_HOST, ROUTE_TEXTURE } Route;

// The buffers stay mapped from one pass's score to the next one's vertices, so a generation maps
// once: map, score, select, mutate, unmap, draw, read into the pixel buffer.
typedef struct {
  GpuSearch search;
  Route route;
  GlContext context;
  GlRasterizer rasterizer;
  GlTimer timer;
  GLuint pixel_buffer;
  Bridge bridge;
  void *host_pixels, *device_pixels; // Of ROUTE_HOST.
} HybridEngine;

static bool set_mapped(HybridEngine *engine, bool mapped) {
  GpuSearch *search = &engine->search;
  if (engine->bridge.is_mapped == mapped)
    return true;
  stage_begin(&search->pipeline, STAGE_MAP, NULL);
  bool done = (mapped ? bridge_map : bridge_unmap)(&engine->bridge, search->gpu.stream,
                                                   &search->pipeline.error);
  if (search->pipeline.stopwatch)
    cudaStreamSynchronize(search->gpu.stream);
  stage_end(&search->pipeline);
  return done;
}

static bool write_vertices(HybridEngine *engine, Pass pass) {
  GpuSearch *search = &engine->search;
  gpu_stage_begin(search, STAGE_MUTATE);
  launch_triangulate(&search->brood, pass, engine->bridge.vertices, search->gpu.stream);
  return gpu_stage_end(search);
}

static bool copy_through_host(HybridEngine *engine, Pass pass) {
  Pipeline *pipeline = &engine->search.pipeline;
  Gpu *gpu = &engine->search.gpu;
  size_t bytes = atlas_bytes(engine->rasterizer.atlas, pass.count);
  stage_begin(pipeline, STAGE_TRANSFER, NULL);
  gl_rasterizer_read(&engine->rasterizer, pass.count, 0, engine->host_pixels);
  gpu_copy(gpu, engine->device_pixels, engine->host_pixels, bytes, cudaMemcpyHostToDevice);
  bool copied = gpu_finish(gpu, "upload the atlas", &pipeline->error);
  stage_count_bytes(pipeline, 2 * bytes);
  stage_end(pipeline);
  return copied;
}

static bool rasterize(Pipeline *pipeline, Pass pass) {
  HybridEngine *engine = (HybridEngine *)pipeline;
  gl_context_use(&engine->context);
  if (!set_mapped(engine, true) || !write_vertices(engine, pass) || !set_mapped(engine, false))
    return false;
  stage_begin(pipeline, STAGE_RASTERIZE, &engine->timer.base);
  gl_rasterizer_draw(&engine->rasterizer, pass.count);
  stage_end(pipeline);
  if (engine->route == ROUTE_PIXEL_BUFFER) {
    stage_begin(pipeline, STAGE_COPY, &engine->timer.base);
    gl_rasterizer_read(&engine->rasterizer, pass.count, engine->pixel_buffer, NULL);
    stage_end(pipeline);
  }
  return (engine->route != ROUTE_HOST || copy_through_host(engine, pass)) &&
         gl_check("draw the population", &pipeline->error);
}

static AtlasPixels mapped_pixels(const HybridEngine *engine) {
  return (AtlasPixels){engine->route == ROUTE_HOST ? engine->device_pixels : engine->bridge.pixels,
                       engine->bridge.texture};
}

static bool score(Pipeline *pipeline, Pass pass) {
  HybridEngine *engine = (HybridEngine *)pipeline;
  return set_mapped(engine, true) &&
         gpu_search_score(&engine->search, engine->rasterizer.atlas, pass, mapped_pixels(engine));
}

static bool read_tile(Pipeline *pipeline, int tile, Picture *picture) {
  HybridEngine *engine = (HybridEngine *)pipeline;
  if (engine->route != ROUTE_TEXTURE)
    return gpu_search_read(&engine->search, engine->rasterizer.atlas, mapped_pixels(engine).linear,
                           tile, picture);
  if (!set_mapped(engine, false))
    return false;
  gl_rasterizer_read_tile(&engine->rasterizer, tile, picture);
  return gl_check("read a tile", &pipeline->error);
}

static void release(Pipeline *pipeline) {
  HybridEngine *engine = (HybridEngine *)pipeline;
  gl_context_use(&engine->context);
  bridge_destroy(&engine->bridge, engine->search.gpu.stream);
  if (engine->host_pixels)
    cudaFreeHost(engine->host_pixels);
  gpu_close(&engine->search.gpu);
  gl_context_destroy(&engine->context);
}

static bool open_route(HybridEngine *engine, Error *error) {
  Gpu *gpu = &engine->search.gpu;
  const GlRasterizer *rasterizer = &engine->rasterizer;
  size_t bytes = atlas_bytes(rasterizer->atlas, rasterizer->atlas.tiles);
  // A READ hint might put the buffer in the host's memory.
  if (engine->route == ROUTE_PIXEL_BUFFER)
    engine->pixel_buffer = gl_buffer_create(GL_PIXEL_PACK_BUFFER, bytes, GL_STREAM_COPY);
  if (engine->route == ROUTE_HOST) {
    gpu->status = cudaMallocHost(&engine->host_pixels, bytes);
    engine->device_pixels = gpu_allocate(gpu, NULL, 1, bytes);
  }
  return gl_check("allocate the pixel buffer", error) &&
         gpu_finish(gpu, "allocate the atlas", error) &&
         bridge_create(&engine->bridge, rasterizer->vertices, engine->pixel_buffer,
                       engine->route == ROUTE_TEXTURE ? rasterizer->resolved.texture : 0, error);
}

static bool start(HybridEngine *engine, const Problem *problem, Resources resources) {
  Pipeline *pipeline = &engine->search.pipeline;
  Error *error = &pipeline->error;
  if (!gpu_search_start(&engine->search, problem, resources) ||
      !bridge_find_context(&engine->context, resources.device, error) ||
      !gl_rasterizer_create(
          &engine->rasterizer, &pipeline->brood, resources_tiles(resources, pipeline->brood.size),
          gpu_search_most_pixels(&engine->search, GL_ATLAS_BYTES_PER_PIXEL), error))
    return false;
  pipeline->tiles_per_pass = engine->rasterizer.atlas.tiles;
  engine->timer = gl_timer_create(&engine->context);
  return open_route(engine, error);
}

static Engine *create_with(const EngineType *type, Route route, const Problem *problem,
                           const Snapshot *from, Resources resources, Error *error) {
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
      pipeline_create(sizeof(HybridEngine), type, &stages, problem, from, GPU_CHILDREN);
  ((HybridEngine *)pipeline)->route = route;
  return pipeline_finish(pipeline, start((HybridEngine *)pipeline, problem, resources), error);
}

static Engine *create(const Problem *problem, const Snapshot *from, Resources resources,
                      Error *error) {
  return create_with(&hybrid_engine, ROUTE_PIXEL_BUFFER, problem, from, resources, error);
}

static Engine *create_via_host(const Problem *problem, const Snapshot *from, Resources resources,
                               Error *error) {
  return create_with(&hybrid_via_host_engine, ROUTE_HOST, problem, from, resources, error);
}

static Engine *create_texture(const Problem *problem, const Snapshot *from, Resources resources,
                              Error *error) {
  return create_with(&hybrid_texture_engine, ROUTE_TEXTURE, problem, from, resources, error);
}

// Only a registration shows whether the two can share memory.
static bool probe(Resources resources, Device *device, Error *error) {
  GlContext context = {0};
  Bridge bridge = {0};
  bool works =
      gpu_probe(resources, device, error) &&
      cuda_check(cudaSetDevice(resources.device), "open the GPU", error) &&
      bridge_find_context(&context, resources.device, error) &&
      bridge_create(&bridge, gl_buffer_create(GL_ARRAY_BUFFER, sizeof(Vertex), GL_STREAM_DRAW), 0,
                    0, error);
  bridge_destroy(&bridge, NULL);
  gl_context_destroy(&context);
  return works;
}

const EngineType hybrid_engine = {"hybrid", probe, create, PIPELINE_METHODS};
const EngineType hybrid_via_host_engine = {"hybrid-via-host", probe, create_via_host,
                                           PIPELINE_METHODS};
const EngineType hybrid_texture_engine = {"hybrid-texture", probe, create_texture,
                                          PIPELINE_METHODS};
