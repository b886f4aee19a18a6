// Finding a CUDA device, and the memory and the clock of one.
#pragma once

#include <cuda_runtime_api.h>

#include "core/engine.h"
#include "core/stopwatch.h"

enum { GPU_MOST_ALLOCATIONS = 64 };

// Zero is a closed one.
typedef struct {
  Timer timer; // By events in the stream.
  cudaStream_t stream;
  cudaEvent_t started, stopped;
  int multiprocessors;
  bool has_watchdog;
  size_t free_bytes; // When it was opened.
  int allocation_count;
  void *allocations[GPU_MOST_ALLOCATIONS];
  cudaError_t status; // Of the first allocation or copy that failed.
} Gpu;

// `doing` is such as "score the population".
bool cuda_check(cudaError_t status, const char *doing, Error *error);

// An EngineType's probe.
bool gpu_probe(Resources resources, Device *device, Error *error);

// Makes the device this thread's. Close it afterwards, also on failure.
bool gpu_open(Gpu *gpu, int device, Error *error);
void gpu_close(Gpu *gpu);

// These do nothing once `status` tells of a failure, so a series of them needs one check.
// Memory is freed on closing. It is filled from `host`, unless that is NULL.
void *gpu_allocate(Gpu *gpu, const void *host, size_t count, size_t size);
void gpu_copy(Gpu *gpu, void *to, const void *from, size_t bytes, enum cudaMemcpyKind kind);
void gpu_download(Gpu *gpu, void *host, const void *device, size_t count, size_t size);

// Waits for the stream, and checks `status`.
bool gpu_finish(Gpu *gpu, const char *doing, Error *error);
