#include "gpu/device.h"

#include <assert.h>
#include <stdio.h>

static const char *remedy(cudaError_t status) {
  switch (status) {
  case cudaErrorInsufficientDriver:
    return "; install an NVIDIA driver that is at least as new as the CUDA that vitral was built "
           "with";
  case cudaErrorNoDevice:
    return "; check nvidia-smi and CUDA_VISIBLE_DEVICES";
  case cudaErrorNoKernelImageForDevice:
    return "; build with this GPU in CMAKE_CUDA_ARCHITECTURES";
  case cudaErrorMemoryAllocation:
  case cudaErrorLaunchTimeout:
    return "; try a smaller --size or --population";
  default:
    return "";
  }
}

bool cuda_check(cudaError_t status, const char *doing, Error *error) {
  if (status == cudaSuccess)
    return true;
  // Otherwise the next launch would be blamed for it too.
  cudaGetLastError();
  return fail(error, "CUDA could not %s: %s%s", doing, cudaGetErrorString(status), remedy(status));
}

bool gpu_probe(Resources resources, Device *device, Error *error) {
  int count = 0, driver = 0;
  struct cudaDeviceProp properties;
  if (cudaDriverGetVersion(&driver) != cudaSuccess || driver == 0)
    return fail(error,
                "there is no NVIDIA driver; it needs an NVIDIA GPU, with a driver for CUDA %d",
                CUDART_VERSION / 1000);
  if (!cuda_check(cudaGetDeviceCount(&count), "find a GPU", error))
    return false;
  if (resources.device >= count)
    return fail(error, "there is no CUDA device %d; the last is %d", resources.device, count - 1);
  if (!cuda_check(cudaGetDeviceProperties(&properties, resources.device), "ask the GPU's name",
                  error))
    return false;
  *device = (Device){0};
  snprintf(device->name, sizeof device->name, "%.150s", properties.name);
  snprintf(device->driver, sizeof device->driver, "CUDA %d.%d", driver / 1000, driver % 1000 / 10);
  // No real GPU has a compute capability of 0.
  device->is_software = properties.major == 0;
  return true;
}

static void start_timer(Timer *timer) {
  Gpu *gpu = (Gpu *)timer;
  cudaEventRecord(gpu->started, gpu->stream);
}

// A failure here is the stream's, and the stage's own check reports it.
static double stop_timer(Timer *timer) {
  Gpu *gpu = (Gpu *)timer;
  float milliseconds = 0;
  cudaEventRecord(gpu->stopped, gpu->stream);
  cudaEventSynchronize(gpu->stopped);
  cudaEventElapsedTime(&milliseconds, gpu->started, gpu->stopped);
  return 1e-3 * milliseconds;
}

bool gpu_open(Gpu *gpu, int device, Error *error) {
  const char *doing = "open the GPU";
  int watchdog = 0;
  size_t total_bytes = 0;
  *gpu = (Gpu){.timer = {start_timer, stop_timer}};
  bool opened =
      cuda_check(cudaSetDevice(device), doing, error) &&
      cuda_check(
          cudaDeviceGetAttribute(&gpu->multiprocessors, cudaDevAttrMultiProcessorCount, device),
          doing, error) &&
      cuda_check(cudaDeviceGetAttribute(&watchdog, cudaDevAttrKernelExecTimeout, device), doing,
                 error) &&
      cuda_check(cudaMemGetInfo(&gpu->free_bytes, &total_bytes), doing, error) &&
      cuda_check(cudaStreamCreateWithFlags(&gpu->stream, cudaStreamNonBlocking), doing, error) &&
      cuda_check(cudaEventCreate(&gpu->started), doing, error) &&
      cuda_check(cudaEventCreate(&gpu->stopped), doing, error);
  gpu->has_watchdog = watchdog;
  return opened;
}

void gpu_close(Gpu *gpu) {
  while (gpu->allocation_count > 0)
    cudaFree(gpu->allocations[--gpu->allocation_count]);
  if (gpu->stopped)
    cudaEventDestroy(gpu->stopped);
  if (gpu->started)
    cudaEventDestroy(gpu->started);
  if (gpu->stream)
    cudaStreamDestroy(gpu->stream);
  *gpu = (Gpu){0};
}

void *gpu_allocate(Gpu *gpu, const void *host, size_t count, size_t size) {
  assert(gpu->allocation_count < GPU_MOST_ALLOCATIONS);
  void *memory = NULL;
  if (gpu->status == cudaSuccess)
    gpu->status = cudaMalloc(&memory, count * size);
  if (gpu->status != cudaSuccess)
    return NULL;
  gpu->allocations[gpu->allocation_count++] = memory;
  // Pageable memory is staged before this returns, so `host` need not outlive the call.
  if (host)
    gpu_copy(gpu, memory, host, count * size, cudaMemcpyHostToDevice);
  return memory;
}

void gpu_copy(Gpu *gpu, void *to, const void *from, size_t bytes, enum cudaMemcpyKind kind) {
  if (gpu->status == cudaSuccess)
    gpu->status = cudaMemcpyAsync(to, from, bytes, kind, gpu->stream);
}

void gpu_download(Gpu *gpu, void *host, const void *device, size_t count, size_t size) {
  gpu_copy(gpu, host, device, count * size, cudaMemcpyDeviceToHost);
}

bool gpu_finish(Gpu *gpu, const char *doing, Error *error) {
  if (gpu->status == cudaSuccess)
    gpu->status = cudaStreamSynchronize(gpu->stream);
  return cuda_check(gpu->status, doing, error);
}
