// The tile-binned rasterizer, with exact coverage. A block takes a bin of one child's picture,
// finds the shapes that meet it, and paints them in order, a column for each thread.
#include "gpu/column.cuh"

enum { BIN_WIDTH = WARP_SIZE, BIN_HEIGHT = BLOCK_WARPS * COLUMN_ROWS };

// Paints those of BLOCK_SIZE slots that meet the bin.
DEVICE void paint_slots(Column *column, const Brood *brood, int child, int first, View view,
                        Box bin, Point top) {
  __shared__ const Shape *shapes[BLOCK_SIZE];
  __shared__ Box boxes[BLOCK_SIZE];
  int slot = first + thread_index(), count = 0;
  const Shape *shape = slot < brood_slots(brood) ? brood_shape(brood, child, slot) : NULL;
  Box box = shape ? view_pixels(view, shape_bounds(shape)) : box_of_size(0, 0);
  bool meets = box_meets(box, bin);
  int rank = block_rank(meets, &count);
  if (meets) {
    shapes[rank] = shape;
    boxes[rank] = box;
  }
  __syncthreads();
  for (int index = 0; index < count; index++)
    if (box_meets(boxes[index], column_box(top)))
      column_paint(column, shapes[index], view, top);
}

static __global__ void rasterize(Brood brood, Target target, Atlas atlas, Pass pass,
                                 uint32_t *pixels) {
  int tile = (int)blockIdx.y, child = pass.first + tile, across = divide_up(atlas.width, BIN_WIDTH);
  Point corner = {(int)blockIdx.x % across * BIN_WIDTH, (int)blockIdx.x / across * BIN_HEIGHT};
  Box bin = {corner.x, corner.y, corner.x + BIN_WIDTH, corner.y + BIN_HEIGHT};
  Point top = {corner.x + lane_index(), corner.y + warp_index() * COLUMN_ROWS};
  View view = view_of(atlas.width, atlas.height, atlas.width, atlas.height);
  Column column;
  column_fill(&column, ink_of_background(brood_background(&brood, child)));
  for (int first = 0; first < brood_slots(&brood); first += BLOCK_SIZE)
    paint_slots(&column, &brood, child, first, view, bin, top);

  uint32_t error = 0;
#pragma unroll
  for (int row = 0; row < COLUMN_ROWS; row++) {
    if (top.x >= atlas.width || top.y + row >= atlas.height)
      continue;
    const TargetRow *wanted = target_row(&target, top.x / STRIP_WIDTH, top.y + row);
    int lane = top.x % STRIP_WIDTH;
    if (pixels)
      pixels[atlas_offset(atlas, tile, top.x, top.y + row)] = column_pixel(&column, row);
    else
      error += pixel_error(column_pixel(&column, row), wanted->colour[lane], wanted->weight[lane]);
  }
  if (!pixels)
    warp_add(&brood.scores[child], error);
}

void launch_rasterize(const Brood *brood, const Target *target, Atlas atlas, Pass pass,
                      uint32_t *pixels, cudaStream_t stream) {
  int bins = divide_up(atlas.width, BIN_WIDTH) * divide_up(atlas.height, BIN_HEIGHT);
  LAUNCH(rasterize, grid_of(bins, pass.count), stream, *brood, *target, atlas, pass, pixels);
}
