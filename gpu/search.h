// The stages that the `cuda` and `hybrid` engines share. The whole search stays on the device.
#pragma once

#include "core/pipeline.h"
#include "gpu/device.h"
#include "gpu/kernels.h"

// Enough children to fill a GPU at the usual sizes.
enum { GPU_CHILDREN = 255 };

// The head of an engine that breeds in CUDA.
typedef struct {
  Pipeline pipeline;
  Gpu gpu;
  Brood brood;   // On the device.
  Target target; // Likewise, at the working size.
  Workshop workshop;
} GpuSearch;

// The pipeline must be set up. Close the gpu afterwards, also on failure.
bool gpu_search_start(GpuSearch *search, const Problem *problem, Resources resources);

// The largest atlas that suits the device's free memory and its watchdog.
size_t gpu_search_most_pixels(const GpuSearch *search, size_t bytes_per_pixel);

// Brackets a stage's launches. Ending checks them.
void gpu_stage_begin(GpuSearch *search, Stage stage);
bool gpu_stage_end(GpuSearch *search);

bool gpu_search_mutate(Pipeline *pipeline, Step step);
bool gpu_search_score(GpuSearch *search, Atlas atlas, Pass pass, AtlasPixels pixels);
bool gpu_search_select(Pipeline *pipeline, Step step);
bool gpu_search_fetch(Pipeline *pipeline, bool children);
void gpu_search_store(Pipeline *pipeline);
bool gpu_search_copy(Pipeline *pipeline, size_t bytes, int times);
bool gpu_search_read(GpuSearch *search, Atlas atlas, const uint32_t *pixels, int tile,
                     Picture *picture);
