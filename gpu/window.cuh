// A block's window on the parent: compositing it, and measuring and tabulating what is there.
#pragma once

#include "gpu/column.cuh"

// The same in every thread of a block.
typedef struct {
  Workspace *space;
  View view;
  Window window;
  int channels;
} Scene;

// The number of columns that tile a box, and the top of one of them.
DEVICE int columns_in(Box box) {
  return box_is_empty(box) ? 0 : box_width(box) * divide_up(box_height(box), COLUMN_ROWS);
}

DEVICE Point column_top(Box box, int index) {
  Point top = {box.left + index % box_width(box), box.top + index / box_width(box) * COLUMN_ROWS};
  return top;
}

DEVICE int scene_cell(const Scene *scene, int x, int y) {
  Box box = scene->window.pixels;
  return (y - box.top) * box_width(box) + x - box.left;
}

DEVICE Sample scene_sample(const Scene *scene, int cell, int channel) {
  const Workspace *space = scene->space;
  Sample sample = {space->under[channel][cell], space->wanted[channel][cell],
                   space->transmittance[cell]};
  return sample;
}

// Appends the slots in a range whose shapes meet the window to a list, and returns its new length.
DEVICE int list_neighbours(const Scene *scene, const Brood *brood, int first, int end,
                           int32_t *list, int length) {
  Box grid = view_grid(scene->view, scene->window.pixels);
  for (; first < end; first += BLOCK_SIZE) {
    int slot = first + thread_index();
    bool meets = slot < end && box_meets(brood->sieve.bounds[slot], grid);
    int place = block_rank(meets, &length);
    if (meets)
      list[place] = slot;
  }
  return length;
}

DEVICE void paint_listed(Column *column, const Scene *scene, const Brood *brood,
                         const int32_t *list, int length, Point top) {
  Box grid = view_grid(scene->view, column_box(top));
  for (int index = 0; index < length; index++)
    if (box_meets(brood->sieve.bounds[list[index]], grid))
      column_paint(column, &brood->shapes[list[index]], scene->view, top);
}

DEVICE void store_under(const Scene *scene, const Column *column, Point top) {
#pragma unroll
  for (int row = 0; row < COLUMN_ROWS; row++)
    for (int channel = 0; channel < MAX_CHANNELS; channel++)
      if (top.y + row < scene->window.pixels.bottom && channel < scene->channels)
        scene->space->under[channel][scene_cell(scene, top.x, top.y + row)] =
            column->channel[channel][row];
}

DEVICE void store_above(const Scene *scene, const Column *column, const Target *target, Point top) {
#pragma unroll
  for (int row = 0; row < COLUMN_ROWS; row++) {
    if (top.y + row >= scene->window.pixels.bottom)
      continue;
    const TargetRow *wanted = target_row(target, top.x / STRIP_WIDTH, top.y + row);
    int cell = scene_cell(scene, top.x, top.y + row), lane = top.x % STRIP_WIDTH;
    float scale = sqrtf((float)wanted->weight[lane]);
    scene->space->transmittance[cell] = scale * column->transmittance[row];
    for (int channel = 0; channel < MAX_CHANNELS; channel++)
      if (channel < scene->channels)
        scene->space->wanted[channel][cell] =
            scale *
            (channel_from_byte(target_byte(wanted, channel, lane)) - column->channel[channel][row]);
  }
}

// Fills the workspace's samples, at the job's depth in the parent.
DEVICE void scene_composite(const Scene *scene, const Brood *brood, const Job *job,
                            const Target *target, int32_t *list) {
  int below = list_neighbours(scene, brood, 0, job->below, list, 0);
  int all = list_neighbours(scene, brood, job->above, brood->lineage->count, list, below);
  __syncthreads();
  const Ink nothing = {{0, 0, 0, 0}, 0};
  for (int index = thread_index(); index < columns_in(scene->window.pixels); index += BLOCK_SIZE) {
    Point top = column_top(scene->window.pixels, index);
    Column column;
    column_fill(&column, ink_of_background(brood->lineage->background));
    paint_listed(&column, scene, brood, list, below, top);
    store_under(scene, &column, top);
    column_fill(&column, nothing);
    paint_listed(&column, scene, brood, list + below, all - below, top);
    store_above(scene, &column, target, top);
  }
  __syncthreads();
}

// The shape's moments, with its exact coverage, in every thread.
DEVICE Moments scene_measure(const Scene *scene, const Shape *shape) {
  Box box = box_intersect(view_pixels(scene->view, shape_bounds(shape)), scene->window.pixels);
  Moments moments = {{0, 0, 0}, 0, 0, {0, 0, 0}, 0};
  for (int index = thread_index(); index < columns_in(box); index += BLOCK_SIZE) {
    Point top = column_top(box, index);
    float coverage[COLUMN_ROWS];
    if (!shape_cover_column(shape, scene->view, top, COLUMN_ROWS, coverage))
      continue;
#pragma unroll
    for (int row = 0; row < COLUMN_ROWS; row++)
      for (int channel = 0; channel < MAX_CHANNELS; channel++)
        if (top.y + row < box.bottom && coverage[row] > 0 && channel < scene->channels)
          moments_add(&moments, scene_sample(scene, scene_cell(scene, top.x, top.y + row), channel),
                      channel, coverage[row]);
  }
  block_sum((float *)&moments, sizeof moments / sizeof(float));
  return moments;
}

// Fills the workspace's table, a column for each thread.
DEVICE void scene_tabulate(const Scene *scene, Colour colour) {
  Box box = scene->window.pixels;
  Ink ink = ink_of_shape(colour);
  int width = box_width(box), area = width * box_height(box);
  for (int x = thread_index(); x < width; x += BLOCK_SIZE) {
    Tally above = {0, 0};
#pragma unroll 4
    for (int cell = x; cell < area; cell += width) {
      Tally own = {0, 0};
      for (int channel = 0; channel < MAX_CHANNELS; channel++)
        if (channel < scene->channels)
          tally_add(&own, scene_sample(scene, cell, channel), ink.channel[channel]);
      Cell entry = {above.benefit, own.benefit, above.cost, own.cost};
      scene->space->cells[cell] = entry;
      above = tally_plus(above, own);
    }
  }
  __syncthreads();
}
