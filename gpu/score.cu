// Sums each tile's squared differences from the target, where the pixels lie.
//
// The atlas is read once, in 16-byte loads. A thread keeps its part of the target in registers for
// several tiles, so that the target costs little bandwidth.
#include "gpu/block.cuh"

enum { QUAD = 4, QUADS_PER_THREAD = 4, TILES_PER_BLOCK = 8 };

// Four pixels in a row. Past the end of the tile, they are the first four, with no weight.
typedef struct {
  Point place;
  uint4 wanted;
  int4 weight;
} Quad;

DEVICE Quad load_quad(const Target *target, Atlas atlas, int index) {
  int across = atlas.pitch / QUAD;
  Quad quad = {{0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}};
  if (index >= across * atlas.height)
    return quad;
  quad.place.x = index % across * QUAD;
  quad.place.y = index / across;
  const TargetRow *row = target_row(target, quad.place.x / STRIP_WIDTH, quad.place.y);
  quad.wanted = *(const uint4 *)&row->colour[quad.place.x % STRIP_WIDTH];
  quad.weight = *(const int4 *)&row->weight[quad.place.x % STRIP_WIDTH];
  return quad;
}

DEVICE uint32_t read_texel(cudaTextureObject_t texture, int x, int y) {
  uchar4 texel = tex2D<uchar4>(texture, (float)x, (float)y);
  return texel.x | (uint32_t)texel.y << 8 | (uint32_t)texel.z << 16 | (uint32_t)texel.w << 24;
}

DEVICE uint4 read_quad(AtlasPixels pixels, bool is_linear, Atlas atlas, Point corner, Point place) {
  int x = corner.x + place.x, y = corner.y + place.y;
  if (is_linear)
    return *(const uint4 *)&pixels.linear[(size_t)y * (size_t)atlas_width(atlas) + (size_t)x];
  uint4 quad = {read_texel(pixels.texture, x, y), read_texel(pixels.texture, x + 1, y),
                read_texel(pixels.texture, x + 2, y), read_texel(pixels.texture, x + 3, y)};
  return quad;
}

DEVICE uint32_t quad_error(const Quad *quad, uint4 drawn) {
  return pixel_error(drawn.x, quad->wanted.x, quad->weight.x) +
         pixel_error(drawn.y, quad->wanted.y, quad->weight.y) +
         pixel_error(drawn.z, quad->wanted.z, quad->weight.z) +
         pixel_error(drawn.w, quad->wanted.w, quad->weight.w);
}

DEVICE void score(Target target, Atlas atlas, AtlasPixels pixels, bool is_linear, int tiles,
                  uint64_t *scores) {
  Quad quads[QUADS_PER_THREAD];
#pragma unroll
  for (int index = 0; index < QUADS_PER_THREAD; index++)
    quads[index] = load_quad(
        &target, atlas, ((int)blockIdx.x * QUADS_PER_THREAD + index) * BLOCK_SIZE + thread_index());
  int first = (int)blockIdx.y * TILES_PER_BLOCK;
  for (int tile = first; tile < min_int(first + TILES_PER_BLOCK, tiles); tile++) {
    uint4 drawn[QUADS_PER_THREAD];
    uint32_t error = 0;
    // All the loads go out before the first is needed.
#pragma unroll
    for (int index = 0; index < QUADS_PER_THREAD; index++)
      drawn[index] =
          read_quad(pixels, is_linear, atlas, atlas_corner(atlas, tile), quads[index].place);
#pragma unroll
    for (int index = 0; index < QUADS_PER_THREAD; index++)
      error += quad_error(&quads[index], drawn[index]);
    warp_add(&scores[tile], error);
  }
}

// Two kernels, so that the pixel buffer's needs few enough registers for three blocks at a time.
static __global__ void __launch_bounds__(BLOCK_SIZE, 3)
    score_linear(Target target, Atlas atlas, AtlasPixels pixels, int tiles, uint64_t *scores) {
  score(target, atlas, pixels, true, tiles, scores);
}

static __global__ void score_texture(Target target, Atlas atlas, AtlasPixels pixels, int tiles,
                                     uint64_t *scores) {
  score(target, atlas, pixels, false, tiles, scores);
}

void launch_score(const Brood *brood, const Target *target, Atlas atlas, Pass pass,
                  AtlasPixels pixels, cudaStream_t stream) {
  dim3 grid = grid_of(divide_up(atlas.pitch / QUAD * atlas.height, QUADS_PER_THREAD * BLOCK_SIZE),
                      divide_up(pass.count, TILES_PER_BLOCK));
  LAUNCH((pixels.linear ? score_linear : score_texture), grid, stream, *target, atlas, pixels,
         pass.count, brood->scores + pass.first);
}
