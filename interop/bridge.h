// OpenGL's objects, lent to CUDA.
#pragma once

#include "render/gl_context.h"

#include <cuda_runtime_api.h>

// The vertex buffer, and what the pixels are in, if CUDA reads them in place. Zero is an empty one.
typedef struct {
  cudaGraphicsResource_t resources[2];
  int count;
  bool has_texture, is_mapped;
  // While mapped. They may differ each time.
  void *vertices, *pixels;
  cudaTextureObject_t texture;
  cudaArray_t array; // That the texture object was made for.
} Bridge;

// Makes an OpenGL context current on the same GPU as a CUDA device.
bool bridge_find_context(GlContext *context, int cuda_device, Error *error);

// Registers the vertex buffer, and whichever of `pixel_buffer` and `texture` is not 0. The context
// must be current for this and all below. Destroy the bridge afterwards, also on failure.
bool bridge_create(Bridge *bridge, GLuint vertex_buffer, GLuint pixel_buffer, GLuint texture,
                   Error *error);
void bridge_destroy(Bridge *bridge, cudaStream_t stream);

// Mapping orders OpenGL's earlier work before the stream's later work, and unmapping the reverse.
// OpenGL must not touch what is mapped, and a map discards the vertices.
bool bridge_map(Bridge *bridge, cudaStream_t stream, Error *error);
bool bridge_unmap(Bridge *bridge, cudaStream_t stream, Error *error);
