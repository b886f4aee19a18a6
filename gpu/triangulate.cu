// Children into OpenGL's vertices: a thread for each slot of each tile.
#include "gpu/block.cuh"

static __global__ void triangulate(Brood brood, Pass pass, Vertex *vertices) {
  int slot = NO_SLOT + grid_index(), tile = (int)blockIdx.y;
  if (slot < brood_slots(&brood))
    brood_triangulate(&brood, pass.first + tile, slot,
                      vertices + (size_t)tile * (size_t)brood_tile_vertices(&brood));
}

void launch_triangulate(const Brood *brood, Pass pass, Vertex *vertices, cudaStream_t stream) {
  dim3 grid = grid_of(divide_up(brood_slots(brood) + 1, BLOCK_SIZE), pass.count);
  LAUNCH(triangulate, grid, stream, *brood, pass, vertices);
}
