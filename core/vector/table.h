// Tables that give an outline's tally from its edges alone.
//
// A cell is a Quad: the benefit above the pixel in its column, the pixel's own benefit, and the
// same two for the cost.
#pragma once

#include "core/vector/lanes.h"

PORTABLE Tally pixel_tally(const Under *under, const Above *above, const Ink *ink, int lane) {
  Tally tally = {0, 0};
  EACH_CHANNEL
    tally_add(&tally, sample_at(under, above, channel, lane), ink->channel[channel]);
  return tally;
}

static void tabulate(Table *table, const Canvas *canvas, Colour colour) {
  Ink ink = ink_of_shape(colour);
  Box box = table->window.pixels;
  size_t width = (size_t)box_width(box);
  Quad *cells = buffer_reserve(&table->cells, width * (size_t)box_height(box), sizeof *cells);
  for (int x = box.left; x < box.right; x += STRIP_WIDTH) {
    const Under *restrict under = under_at(canvas, x / STRIP_WIDTH, box.top);
    const Above *restrict above = above_at(canvas, x / STRIP_WIDTH, box.top);
    Lanes benefit = {0}, cost = {0};
    for (int row = 0; row < box_height(box); row++) {
      float(*restrict out)[4] = (float(*)[4])(cells + (size_t)row * width + (x - box.left));
      EACH_LANE {
        Tally tally = pixel_tally(&under[row], &above[row], &ink, lane);
        out[lane][0] = benefit.lane[lane];
        out[lane][1] = tally.benefit;
        out[lane][2] = cost.lane[lane];
        out[lane][3] = tally.cost;
        benefit.lane[lane] += tally.benefit;
        cost.lane[lane] += tally.cost;
      }
    }
  }
}

#define EACH_TRY _Pragma("omp simd") for (int lane = 0; lane < ROUND_TRIES; lane++)

// Edges, or their tallies, side by side.
typedef struct {
  float left[ROUND_TRIES], right[ROUND_TRIES], y_at_left[ROUND_TRIES], slope[ROUND_TRIES],
      sign[ROUND_TRIES];
} Edges;

typedef struct {
  float benefit[ROUND_TRIES], cost[ROUND_TRIES];
} Tallies;

// The cell that each edge passes through in one of its columns, and the weights of its two halves.
typedef struct {
  _Alignas(32) uint32_t offset[ROUND_TRIES];
  float weight[ROUND_TRIES][2];
} Taps;

enum { TAPS_AT_ONCE = 64 };

PORTABLE void edges_set(Edges *edges, int lane, Edge edge) {
  edges->left[lane] = edge.left;
  edges->right[lane] = edge.right;
  edges->y_at_left[lane] = edge.y_at_left;
  edges->slope[lane] = edge.slope;
  edges->sign[lane] = edge.sign;
}

PORTABLE Edge edges_get(const Edges *edges, int lane) {
  return (Edge){edges->left[lane], edges->right[lane], edges->y_at_left[lane], edges->slope[lane],
                edges->sign[lane]};
}

PORTABLE void taps_set(Taps *taps, int lane, Tap tap) {
  taps->offset[lane] = (uint32_t)tap.cell * sizeof(Quad);
  taps->weight[lane][0] = tap.above;
  taps->weight[lane][1] = tap.within;
}

// Both weights, twice over, in one load.
static inline Quad tap_weights(const Taps *taps, int lane) {
  typedef double Doubles __attribute__((vector_size(16)));
  double both;
  memcpy(&both, taps->weight[lane], sizeof both);
  return (Quad)(Doubles){both, both};
}

// What each edge adds to a tally; the edges are relative to the window. Gathers are slow, so
// vectors list the cells, and then plain loads fetch them.
static inline Tallies edges_tally(const Table *table, const Edges *edges) {
  const char *cells = table->cells.data;
  int width = box_width(table->window.pixels), height = box_height(table->window.pixels);
  int columns = 0;
  for (int lane = 0; lane < ROUND_TRIES; lane++)
    columns = max_int(columns, edge_columns(edges_get(edges, lane)));
  Quad sums[ROUND_TRIES] = {0};
  for (int done = 0; done < columns; done += TAPS_AT_ONCE) {
    Taps taps[TAPS_AT_ONCE];
    int count = min_int(TAPS_AT_ONCE, columns - done);
    for (int step = 0; step < count; step++)
      EACH_TRY
        taps_set(&taps[step], lane, edge_tap(edges_get(edges, lane), done + step, width, height));
    for (int step = 0; step < count; step++)
#pragma GCC unroll 16
      for (int lane = 0; lane < ROUND_TRIES; lane++)
        sums[lane] +=
            *(const Quad *)(cells + taps[step].offset[lane]) * tap_weights(&taps[step], lane);
  }
  Tallies tallies;
  for (int lane = 0; lane < ROUND_TRIES; lane++) {
    tallies.benefit[lane] = sums[lane][0] + sums[lane][1];
    tallies.cost[lane] = sums[lane][2] + sums[lane][3];
  }
  return tallies;
}

PORTABLE Tally tallies_get(const Tallies *tallies, int lane) {
  return (Tally){tallies->benefit[lane], tallies->cost[lane]};
}

// Fills `parts` with each edge's tally, and returns their sum.
static inline Tally outline_tally(const Table *table, const Shape *shape, Tally *parts) {
  Tally total = {0, 0};
  for (int first = 0; first < shape->count; first += ROUND_TRIES) {
    int count = min_int(ROUND_TRIES, shape->count - first);
    Edges edges = {0};
    for (int lane = 0; lane < count; lane++)
      edges_set(&edges, lane,
                edge_in_window(shape_edge(shape, first + lane, table->view), table->window.pixels));
    Tallies tallies = edges_tally(table, &edges);
    for (int lane = 0; lane < count; lane++) {
      parts[first + lane] = tallies_get(&tallies, lane);
      total = tally_plus(total, parts[first + lane]);
    }
  }
  return total;
}

static Tally look_up(const Table *table, const Shape *shape) {
  Tally parts[SHAPE_MAX_VERTICES];
  return outline_tally(table, shape, parts);
}
