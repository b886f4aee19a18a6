// A stand-in for CUDA's OpenGL interop. Each map copies the object into a fresh allocation, so that
// ASan catches an overrun or a pointer kept from an earlier map.
#include <glad/gl.h>

#include <cuda_gl_interop.h>

#include "tests/harness/internal.h"

using harness::counts;
using harness::require;

struct cudaGraphicsResource {
  GLuint name;
  bool is_texture;
  unsigned flags;
  void *mapped = nullptr;
  size_t bytes = 0;
  cudaArray array = {};
};

static cudaError_t add(cudaGraphicsResource_t *resource, GLuint name, bool is_texture,
                       unsigned flags) {
  if (harness::setting("VITRAL_HARNESS_NO_INTEROP", 0))
    return cudaErrorOperatingSystem;
  require(is_texture ? glIsTexture(name) : glIsBuffer(name),
          "only an object of the current context can be registered");
  counts.registrations++;
  *resource = new cudaGraphicsResource{name, is_texture, flags};
  return cudaSuccess;
}

static void map_buffer(cudaGraphicsResource *resource) {
  GLint64 bytes = 0;
  glBindBuffer(GL_COPY_READ_BUFFER, resource->name);
  glGetBufferParameteri64v(GL_COPY_READ_BUFFER, GL_BUFFER_SIZE, &bytes);
  resource->bytes = static_cast<size_t>(bytes);
  resource->mapped = harness::allocate(resource->bytes);
  if (resource->flags != cudaGraphicsRegisterFlagsWriteDiscard)
    glGetBufferSubData(GL_COPY_READ_BUFFER, 0, bytes, resource->mapped);
}

static void map_texture(cudaGraphicsResource *resource) {
  cudaArray &array = resource->array;
  glBindTexture(GL_TEXTURE_2D, resource->name);
  glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &array.width);
  glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_HEIGHT, &array.height);
  resource->mapped = harness::allocate(sizeof(uchar4) * array.width * array.height);
  array.texels = static_cast<uchar4 *>(resource->mapped);
  glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, array.texels);
}

static void unmap(cudaGraphicsResource *resource) {
  require(resource->mapped, "only what is mapped can be unmapped");
  if (resource->flags != cudaGraphicsRegisterFlagsReadOnly) {
    glBindBuffer(GL_COPY_WRITE_BUFFER, resource->name);
    glBufferSubData(GL_COPY_WRITE_BUFFER, 0, static_cast<GLsizeiptr>(resource->bytes),
                    resource->mapped);
  }
  std::free(resource->mapped);
  resource->mapped = resource->array.texels = nullptr;
}

cudaError_t cudaGLGetDevices(unsigned *pCudaDeviceCount, int *pCudaDevices, unsigned,
                             cudaGLDeviceList) {
  *pCudaDeviceCount = 1;
  *pCudaDevices = 0;
  return cudaSuccess;
}

cudaError_t cudaGraphicsGLRegisterBuffer(cudaGraphicsResource_t *resource, GLuint buffer,
                                         unsigned flags) {
  return add(resource, buffer, false, flags);
}

cudaError_t cudaGraphicsGLRegisterImage(cudaGraphicsResource_t *resource, GLuint image, GLenum,
                                        unsigned flags) {
  return add(resource, image, true, flags);
}

cudaError_t cudaGraphicsUnregisterResource(cudaGraphicsResource_t resource) {
  require(!resource->mapped, "what is mapped cannot be unregistered");
  delete resource;
  return cudaSuccess;
}

cudaError_t cudaGraphicsMapResources(int count, cudaGraphicsResource_t *resources, cudaStream_t) {
  counts.maps++;
  for (int index = 0; harness::fault == cudaSuccess && index < count; index++) {
    require(!resources[index]->mapped, "what is mapped cannot be mapped again");
    (resources[index]->is_texture ? map_texture : map_buffer)(resources[index]);
  }
  return harness::fault;
}

cudaError_t cudaGraphicsUnmapResources(int count, cudaGraphicsResource_t *resources, cudaStream_t) {
  for (int index = 0; index < count; index++)
    unmap(resources[index]);
  return harness::fault;
}

cudaError_t cudaGraphicsResourceGetMappedPointer(void **devPtr, size_t *size,
                                                 cudaGraphicsResource_t resource) {
  *devPtr = resource->mapped;
  *size = resource->bytes;
  return resource->mapped && !resource->is_texture ? cudaSuccess : cudaErrorNotMappedAsPointer;
}

cudaError_t cudaGraphicsSubResourceGetMappedArray(cudaArray_t *array,
                                                  cudaGraphicsResource_t resource, unsigned,
                                                  unsigned) {
  *array = &resource->array;
  return resource->array.texels ? cudaSuccess : cudaErrorNotMappedAsArray;
}

cudaError_t cudaCreateTextureObject(cudaTextureObject_t *pTexObject,
                                    const cudaResourceDesc *pResDesc, const cudaTextureDesc *,
                                    const cudaResourceViewDesc *) {
  *pTexObject = reinterpret_cast<cudaTextureObject_t>(pResDesc->res.array.array);
  return cudaSuccess;
}

cudaError_t cudaDestroyTextureObject(cudaTextureObject_t) { return cudaSuccess; }
