#include "interop/bridge.h"

#include <cuda_gl_interop.h>

#include "gpu/device.h"

enum { VERTICES, PIXELS };

static int cuda_device_of(const GlContext *context) {
  if (context->cuda_device != GL_NO_CUDA_DEVICE)
    return context->cuda_device;
  unsigned count = 0;
  int device = GL_NO_CUDA_DEVICE;
  // This fails for another vendor's context, which is an answer and no fault.
  if (cudaGLGetDevices(&count, &device, 1, cudaGLDeviceListAll) != cudaSuccess)
    cudaGetLastError();
  return count > 0 ? device : GL_NO_CUDA_DEVICE;
}

// EGL and CUDA may number the same GPUs differently.
bool bridge_find_context(GlContext *context, int cuda_device, Error *error) {
  int count = gl_device_count(error);
  for (int device = 0; device < count; device++) {
    if (gl_context_create(context, device, error) && cuda_device_of(context) == cuda_device)
      return true;
    gl_context_destroy(context);
  }
  return count > 0 && fail(error,
                           "OpenGL does not run on CUDA device %d; install NVIDIA's EGL driver, or "
                           "use --engine cuda",
                           cuda_device);
}

static bool registered(Bridge *bridge, cudaError_t status, Error *error) {
  bridge->count += status == cudaSuccess;
  return cuda_check(status, "share OpenGL's memory", error) ||
         fail(error, "%s; where that cannot work, as under WSL2, use --engine cuda",
              error->message);
}

bool bridge_create(Bridge *bridge, GLuint vertex_buffer, GLuint pixel_buffer, GLuint texture,
                   Error *error) {
  *bridge = (Bridge){.has_texture = texture != 0};
  cudaGraphicsResource_t *pixels = &bridge->resources[PIXELS];
  if (!registered(bridge,
                  cudaGraphicsGLRegisterBuffer(&bridge->resources[VERTICES], vertex_buffer,
                                               cudaGraphicsRegisterFlagsWriteDiscard),
                  error))
    return false;
  if (texture)
    return registered(bridge,
                      cudaGraphicsGLRegisterImage(pixels, texture, GL_TEXTURE_2D,
                                                  cudaGraphicsRegisterFlagsReadOnly),
                      error);
  return !pixel_buffer || registered(bridge,
                                     cudaGraphicsGLRegisterBuffer(
                                         pixels, pixel_buffer, cudaGraphicsRegisterFlagsReadOnly),
                                     error);
}

void bridge_destroy(Bridge *bridge, cudaStream_t stream) {
  Error ignored;
  if (bridge->is_mapped)
    bridge_unmap(bridge, stream, &ignored);
  if (bridge->texture)
    cudaDestroyTextureObject(bridge->texture);
  while (bridge->count > 0)
    cudaGraphicsUnregisterResource(bridge->resources[--bridge->count]);
}

static cudaError_t find_texture(Bridge *bridge) {
  cudaArray_t array = NULL;
  cudaError_t status =
      cudaGraphicsSubResourceGetMappedArray(&array, bridge->resources[PIXELS], 0, 0);
  if (status != cudaSuccess || array == bridge->array)
    return status;
  if (bridge->texture)
    cudaDestroyTextureObject(bridge->texture);
  bridge->texture = 0;
  bridge->array = array;
  struct cudaResourceDesc resource = {.resType = cudaResourceTypeArray, .res.array.array = array};
  struct cudaTextureDesc reading = {.readMode = cudaReadModeElementType};
  return cudaCreateTextureObject(&bridge->texture, &resource, &reading, NULL);
}

bool bridge_map(Bridge *bridge, cudaStream_t stream, Error *error) {
  size_t bytes = 0;
  // Mapping is dear, and both in one call cost less.
  cudaError_t status = cudaGraphicsMapResources(bridge->count, bridge->resources, stream);
  bridge->is_mapped = status == cudaSuccess;
  if (status == cudaSuccess)
    status = cudaGraphicsResourceGetMappedPointer(&bridge->vertices, &bytes,
                                                  bridge->resources[VERTICES]);
  if (status == cudaSuccess && bridge->count > PIXELS)
    status = bridge->has_texture ? find_texture(bridge)
                                 : cudaGraphicsResourceGetMappedPointer(&bridge->pixels, &bytes,
                                                                        bridge->resources[PIXELS]);
  return cuda_check(status, "map OpenGL's memory", error);
}

bool bridge_unmap(Bridge *bridge, cudaStream_t stream, Error *error) {
  bridge->is_mapped = false;
  bridge->vertices = bridge->pixels = NULL;
  return cuda_check(cudaGraphicsUnmapResources(bridge->count, bridge->resources, stream),
                    "give OpenGL's memory back", error);
}
