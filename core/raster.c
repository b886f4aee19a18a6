#include "core/raster.h"

#include <stdlib.h>

#include "core/cpu/kernels.h"

// A tile's floats fit the second-level cache.
enum { TILE_WIDTH = 8 * STRIP_WIDTH, TILE_HEIGHT = 256 };

// Tiles go into `rows`, or else are scored against `target`.
typedef struct {
  const Genome *genome;
  View view;
  Box box;
  Picture *rows;
  const Target *target;
} Drawing;

static const Kernels *kernels_for_genome(const Genome *genome) {
  return kernels_for(vector_level(), genome->background.alpha < 255);
}

static void draw_tile(const Drawing *drawing, const Kernels *kernels, const Box *bounds,
                      const Canvas *canvas, Buffer *scratch) {
  const Genome *genome = drawing->genome;
  kernels->fill(canvas, canvas->box, genome->background);
  for (int index = 0; index < genome->count; index++)
    if (box_meets(bounds[index], canvas->box))
      kernels->stamp(canvas, &genome->shapes[index], drawing->view, scratch);
}

static Box tile_box(Box whole, int tile) {
  int columns = divide_up(whole.right, TILE_WIDTH);
  int left = tile % columns * TILE_WIDTH, top = whole.top + tile / columns * TILE_HEIGHT;
  return box_intersect((Box){left, top, left + TILE_WIDTH, top + TILE_HEIGHT}, whole);
}

static uint64_t draw(const Drawing *drawing, int threads) {
  const Genome *genome = drawing->genome;
  const Kernels *kernels = kernels_for_genome(genome);
  Box *bounds = memory_allocate((size_t)genome->count, sizeof *bounds);
  for (int index = 0; index < genome->count; index++)
    bounds[index] = view_pixels(drawing->view, shape_bounds(&genome->shapes[index]));
  Box whole = box_align_to_strips(drawing->box);
  int tiles = divide_up(whole.right, TILE_WIDTH) * divide_up(box_height(whole), TILE_HEIGHT);
  size_t lanes = box_strip_rows(tile_box(whole, 0)) * (size_t)kernels->channels;
  uint64_t score = 0;
#pragma omp parallel num_threads(min_int(threads, tiles)) reduction(+ : score)
  {
    Canvas canvas = {.under = memory_allocate_aligned(lanes, sizeof(Lanes))};
    Buffer scratch = {0};
#pragma omp for schedule(dynamic) nowait
    for (int tile = 0; tile < tiles; tile++) {
      canvas.box = tile_box(whole, tile);
      draw_tile(drawing, kernels, bounds, &canvas, &scratch);
      if (drawing->rows)
        kernels->read(&canvas, drawing->rows, whole.top);
      else
        score += kernels->score(&canvas, drawing->target, canvas.box);
    }
    buffer_release(&scratch);
    free(canvas.under);
  }
  free(bounds);
  return score;
}

void raster_draw_rows(const Genome *genome, View view, int top, Picture *rows, int threads) {
  draw(&(Drawing){genome, view, {0, top, view.width, top + rows->height}, .rows = rows}, threads);
}

Picture raster_draw(const Genome *genome, Size size, int threads) {
  Picture picture = picture_create(size.width, size.height);
  raster_draw_rows(genome, genome_view(genome, size.width, size.height), 0, &picture, threads);
  return picture;
}

uint64_t raster_score(const Genome *genome, const Target *target, int threads) {
  View view = genome_view(genome, target->width, target->height);
  return draw(&(Drawing){genome, view, view_box(view), .target = target}, threads);
}

double raster_rmse(const Genome *genome, const Target *target, int threads) {
  double values = (double)target->width * target->height * kernels_for_genome(genome)->channels;
  return sqrt((double)raster_score(genome, target, threads) / values);
}

double raster_overdraw(const Genome *genome) {
  View view = genome_view(genome, genome->width, genome->height);
  Coverage coverage = {0};
  double covered = 0;
  for (int index = 0; index < genome->count; index++) {
    kernels_for_genome(genome)->cover(&coverage, &genome->shapes[index], view, view_box(view));
    for (int x = coverage.first_strip * STRIP_WIDTH;
         x < view.width && coverage_has_strip(&coverage, x / STRIP_WIDTH); x++) {
      Stretch stretch = coverage_stretch(&coverage, x / STRIP_WIDTH);
      for (int y = stretch.top; y < stretch.bottom; y++)
        covered += coverage_row(&coverage, x / STRIP_WIDTH, y)->lane[x % STRIP_WIDTH];
    }
  }
  coverage_destroy(&coverage);
  return covered / view.width / view.height;
}
