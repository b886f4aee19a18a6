// The CUDA kernels' launchers. None waits, or copies; a failure shows in cudaGetLastError.
// The broods and all the pointers are the device's.
#pragma once

#include <cuda_runtime_api.h>

#include "core/atlas.h"
#include "core/batch.h"
#include "core/triangles.h"

// One block's scratch space for a visit: the fields of `Sample` for each pixel of its window, and
// its table.
typedef struct {
  float under[MAX_CHANNELS][WINDOW_CELLS], wanted[MAX_CHANNELS][WINDOW_CELLS];
  float transmittance[WINDOW_CELLS];
  Cell cells[WINDOW_CELLS];
} Workspace;

// What the blocks of one launch of visits work with.
typedef struct {
  const Pyramid *pyramid;
  int blocks;
  Workspace *workspaces;
  int32_t *neighbours; // For each block, room to list every shape.
} Workshop;

// An atlas's pixels: in linear memory, or, if that is NULL, in a texture.
typedef struct {
  const uint32_t *linear;
  cudaTextureObject_t texture;
} AtlasPixels;

#ifdef __cplusplus
extern "C" {
#endif

// The mutate stage, for each operator. Both also clear the scores.
void launch_mutate(const Brood *brood, uint64_t generation, cudaStream_t stream);
void launch_propose(const Brood *brood, Workshop workshop, Step step, cudaStream_t stream);

void launch_triangulate(const Brood *brood, Pass pass, Vertex *vertices, cudaStream_t stream);

// Draws a pass into `pixels`; or, if that is NULL, adds to its scores and stores no pixel.
void launch_rasterize(const Brood *brood, const Target *target, Atlas atlas, Pass pass,
                      uint32_t *pixels, cudaStream_t stream);

// Adds to the scores of a pass.
void launch_score(const Brood *brood, const Target *target, Atlas atlas, Pass pass,
                  AtlasPixels pixels, cudaStream_t stream);

// Leaves the winner in `next_shapes`; brood_turn must follow.
void launch_select(const Brood *brood, Step step, cudaStream_t stream);

#ifdef __cplusplus
}
#endif
