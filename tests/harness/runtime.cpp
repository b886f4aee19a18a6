// A stand-in for the CUDA runtime: one device, whose memory is the host's and whose work is done at
// once.
#include <chrono>
#include <cstring>
#include <malloc.h>

#include "tests/harness/internal.h"

using harness::counts;
using harness::fault;

struct CUevent_st {
  std::chrono::steady_clock::time_point time;
};

struct CUstream_st {};

static size_t free_bytes() {
  return static_cast<size_t>(harness::setting("VITRAL_HARNESS_FREE_MB", 256)) << 20;
}

static cudaError_t answer(int *place, int value) {
  *place = value;
  return cudaSuccess;
}

void *harness::allocate(size_t bytes) {
  void *memory = memalign(256, bytes);
  require(memory, "out of memory");
  return std::memset(memory, 0xff, bytes);
}

HarnessCounts harness_counts() { return counts; }

cudaError_t cudaDriverGetVersion(int *driverVersion) {
  return answer(driverVersion, CUDART_VERSION);
}
cudaError_t cudaGetDeviceCount(int *count) { return answer(count, 1); }
cudaError_t cudaSetDevice(int device) { return device == 0 ? fault : cudaErrorInvalidDevice; }
cudaError_t cudaGetLastError() { return fault; }

cudaError_t cudaGetDeviceProperties(cudaDeviceProp *prop, int) {
  *prop = {};
  std::snprintf(prop->name, sizeof prop->name, "kernel harness, on the CPU");
  return cudaSuccess;
}

cudaError_t cudaDeviceGetAttribute(int *value, cudaDeviceAttr attr, int) {
  return answer(value, attr == cudaDevAttrMultiProcessorCount);
}

const char *cudaGetErrorString(cudaError_t error) {
  if (error == cudaErrorMemoryAllocation)
    return "out of memory";
  return error == cudaErrorLaunchTimeout ? "the launch timed out" : "the harness refused";
}

cudaError_t cudaMemGetInfo(size_t *free, size_t *total) {
  *free = *total = free_bytes();
  return fault;
}

cudaError_t cudaMalloc(void **devPtr, size_t size) {
  if (size > free_bytes())
    return cudaErrorMemoryAllocation;
  *devPtr = harness::allocate(size);
  return cudaSuccess;
}

cudaError_t cudaFree(void *devPtr) {
  std::free(devPtr);
  return cudaSuccess;
}

cudaError_t cudaMallocHost(void **ptr, size_t size) { return cudaMalloc(ptr, size); }
cudaError_t cudaFreeHost(void *ptr) { return cudaFree(ptr); }

cudaError_t cudaMemcpy2DAsync(void *dst, size_t dpitch, const void *src, size_t spitch,
                              size_t width, size_t height, cudaMemcpyKind, cudaStream_t) {
  counts.copies++;
  for (size_t row = 0; fault == cudaSuccess && row < height; row++)
    std::memcpy(static_cast<char *>(dst) + row * dpitch,
                static_cast<const char *>(src) + row * spitch, width);
  return fault;
}

cudaError_t cudaMemcpyAsync(void *dst, const void *src, size_t count, cudaMemcpyKind kind,
                            cudaStream_t stream) {
  return cudaMemcpy2DAsync(dst, count, src, count, count, 1, kind, stream);
}

cudaError_t cudaStreamCreateWithFlags(cudaStream_t *pStream, unsigned) {
  *pStream = new CUstream_st;
  return cudaSuccess;
}

cudaError_t cudaStreamSynchronize(cudaStream_t) { return fault; }

cudaError_t cudaStreamDestroy(cudaStream_t stream) {
  delete stream;
  return cudaSuccess;
}

cudaError_t cudaEventCreate(cudaEvent_t *event) {
  *event = new CUevent_st;
  return cudaSuccess;
}

cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t) {
  event->time = std::chrono::steady_clock::now();
  return fault;
}

cudaError_t cudaEventSynchronize(cudaEvent_t) { return fault; }

cudaError_t cudaEventElapsedTime(float *ms, cudaEvent_t start, cudaEvent_t end) {
  *ms = std::chrono::duration<float, std::milli>(end->time - start->time).count();
  return fault;
}

cudaError_t cudaEventDestroy(cudaEvent_t event) {
  delete event;
  return cudaSuccess;
}
