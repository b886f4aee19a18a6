#include "gpu/search.h"

#include <nvtx3/nvToolsExt.h>

// Visits in one launch, for each multiprocessor: twice what it holds at once, to even out their
// lengths.
enum { VISITS_PER_MULTIPROCESSOR = 4 };
// The workspaces and the atlas may each take this part of the free memory.
enum { MEMORY_PARTS = 3 };

static void annotate(const char *stage) {
  if (stage)
    nvtxRangePushA(stage);
  else
    nvtxRangePop();
}

static Brood upload_brood(Gpu *gpu, const Brood *host) {
  size_t shapes = (size_t)host->breeding.most_shapes, size = (size_t)host->size;
  Brood brood = *host;
  const Palette *palette = host->breeding.rules.palette;
  if (palette)
    brood.breeding.rules.palette = gpu_allocate(gpu, palette, 1, sizeof *palette);
  brood.lineage = gpu_allocate(gpu, host->lineage, 1, sizeof(Lineage));
  brood.shapes = gpu_allocate(gpu, host->shapes, shapes, sizeof(Shape));
  brood.next_shapes = gpu_allocate(gpu, host->next_shapes, shapes, sizeof(Shape));
  brood.best_shapes = gpu_allocate(gpu, host->best_shapes, shapes, sizeof(Shape));
  brood.sieve.bounds = gpu_allocate(gpu, host->sieve.bounds, shapes, sizeof(Box));
  brood.sieve.bits =
      gpu_allocate(gpu, host->sieve.bits, sieve_size(&host->sieve), sizeof(uint32_t));
  brood.changes = gpu_allocate(gpu, host->changes, size, sizeof(Change));
  brood.proposals = gpu_allocate(gpu, host->proposals, (size_t)host->visits + 1, sizeof(Proposal));
  brood.scores = gpu_allocate(gpu, host->scores, size, sizeof(uint64_t));
  return brood;
}

static void upload_pyramid(GpuSearch *search, const Problem *problem) {
  Pyramid host = pyramid_create(problem), device = host;
  for (int level = 0; level < host.count; level++) {
    const Target *target = &host.targets[level];
    device.targets[level].rows = gpu_allocate(
        &search->gpu, target->rows, box_strip_rows(target_box(target)), sizeof(TargetRow));
  }
  search->target = device.targets[0];
  search->workshop.pyramid = gpu_allocate(&search->gpu, &device, 1, sizeof device);
  pyramid_destroy(&host);
}

static void allocate_workshop(GpuSearch *search) {
  Gpu *gpu = &search->gpu;
  size_t list_bytes = (size_t)search->brood.breeding.most_shapes * sizeof(int32_t);
  size_t affordable = gpu->free_bytes / MEMORY_PARTS / (sizeof(Workspace) + list_bytes);
  int blocks = min_int(search->brood.visits + 1, VISITS_PER_MULTIPROCESSOR * gpu->multiprocessors);
  blocks = clamp_int((int)affordable, 1, blocks);
  search->workshop.blocks = blocks;
  search->workshop.workspaces = gpu_allocate(gpu, NULL, (size_t)blocks, sizeof(Workspace));
  search->workshop.neighbours = gpu_allocate(gpu, NULL, (size_t)blocks, list_bytes);
}

bool gpu_search_start(GpuSearch *search, const Problem *problem, Resources resources) {
  Pipeline *pipeline = &search->pipeline;
  if (!gpu_probe(resources, &pipeline->base.device, &pipeline->error) ||
      !gpu_open(&search->gpu, resources.device, &pipeline->error))
    return false;
  pipeline->annotate = annotate;
  search->brood = upload_brood(&search->gpu, &pipeline->brood);
  upload_pyramid(search, problem);
  if (search->brood.guided)
    allocate_workshop(search);
  return gpu_finish(&search->gpu, "load the search", &pipeline->error);
}

size_t gpu_search_most_pixels(const GpuSearch *search, size_t bytes_per_pixel) {
  size_t affordable = search->gpu.free_bytes / MEMORY_PARTS / bytes_per_pixel;
  size_t most = search->gpu.has_watchdog ? ATLAS_WATCHED_PIXELS : ATLAS_MOST_PIXELS;
  return affordable < most ? affordable : most;
}

void gpu_stage_begin(GpuSearch *search, Stage stage) {
  stage_begin(&search->pipeline, stage, &search->gpu.timer);
}

bool gpu_stage_end(GpuSearch *search) {
  stage_end(&search->pipeline);
  return cuda_check(cudaGetLastError(), "run a kernel", &search->pipeline.error);
}

bool gpu_search_mutate(Pipeline *pipeline, Step step) {
  GpuSearch *search = (GpuSearch *)pipeline;
  gpu_stage_begin(search, STAGE_MUTATE);
  if (search->brood.guided)
    launch_propose(&search->brood, search->workshop, step, search->gpu.stream);
  else
    launch_mutate(&search->brood, step.phase.generation, search->gpu.stream);
  return gpu_stage_end(search);
}

bool gpu_search_score(GpuSearch *search, Atlas atlas, Pass pass, AtlasPixels pixels) {
  gpu_stage_begin(search, STAGE_SCORE);
  launch_score(&search->brood, &search->target, atlas, pass, pixels, search->gpu.stream);
  return gpu_stage_end(search);
}

bool gpu_search_select(Pipeline *pipeline, Step step) {
  GpuSearch *search = (GpuSearch *)pipeline;
  gpu_stage_begin(search, STAGE_SELECT);
  launch_select(&search->brood, step, search->gpu.stream);
  brood_turn(&search->brood);
  return gpu_stage_end(search);
}

bool gpu_search_fetch(Pipeline *pipeline, bool children) {
  GpuSearch *search = (GpuSearch *)pipeline;
  Gpu *gpu = &search->gpu;
  const Brood *host = &pipeline->brood, *device = &search->brood;
  size_t shapes = (size_t)host->breeding.most_shapes, size = (size_t)host->size;
  gpu_download(gpu, host->lineage, device->lineage, 1, sizeof(Lineage));
  gpu_download(gpu, host->shapes, device->shapes, shapes, sizeof(Shape));
  if (host->guided)
    gpu_download(gpu, host->best_shapes, device->best_shapes, shapes, sizeof(Shape));
  if (children) {
    gpu_download(gpu, host->changes, device->changes, size, sizeof(Change));
    gpu_download(gpu, host->proposals, device->proposals, (size_t)host->visits + 1,
                 sizeof(Proposal));
    gpu_download(gpu, host->scores, device->scores, size, sizeof(uint64_t));
  }
  return gpu_finish(gpu, "finish the generations", &pipeline->error);
}

void gpu_search_store(Pipeline *pipeline) {
  GpuSearch *search = (GpuSearch *)pipeline;
  Gpu *gpu = &search->gpu;
  const Brood *host = &pipeline->brood, *device = &search->brood;
  size_t shapes = (size_t)host->lineage->count;
  search->brood.portion = host->portion;
  gpu_copy(gpu, device->lineage, host->lineage, sizeof(Lineage), cudaMemcpyHostToDevice);
  gpu_copy(gpu, device->shapes, host->shapes, shapes * sizeof(Shape), cudaMemcpyHostToDevice);
  gpu_copy(gpu, device->sieve.bounds, host->sieve.bounds, shapes * sizeof(Box),
           cudaMemcpyHostToDevice);
  gpu_copy(gpu, device->sieve.bits, host->sieve.bits, sieve_size(&host->sieve) * sizeof(uint32_t),
           cudaMemcpyHostToDevice);
}

bool gpu_search_copy(Pipeline *pipeline, size_t bytes, int times) {
  GpuSearch *search = (GpuSearch *)pipeline;
  Gpu *gpu = &search->gpu;
  void *from = gpu_allocate(gpu, NULL, 1, bytes), *to = gpu_allocate(gpu, NULL, 1, bytes);
  // An untimed copy warms the device up.
  gpu_copy(gpu, to, from, bytes, cudaMemcpyDeviceToDevice);
  gpu_stage_begin(search, STAGE_COPY);
  for (int time = 0; time < times; time++)
    gpu_copy(gpu, to, from, bytes, cudaMemcpyDeviceToDevice);
  return gpu_stage_end(search) &&
         gpu_finish(gpu, "measure the memory's bandwidth", &pipeline->error);
}

bool gpu_search_read(GpuSearch *search, Atlas atlas, const uint32_t *pixels, int tile,
                     Picture *picture) {
  size_t row_bytes = (size_t)atlas.width * sizeof(Colour);
  search->gpu.status =
      cudaMemcpy2DAsync(picture->pixels, row_bytes, pixels + atlas_offset(atlas, tile, 0, 0),
                        (size_t)atlas_width(atlas) * sizeof(Colour), row_bytes,
                        (size_t)atlas.height, cudaMemcpyDeviceToHost, search->gpu.stream);
  return gpu_finish(&search->gpu, "read a tile", &search->pipeline.error);
}
