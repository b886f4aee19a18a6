// Filling the tables of core/table.h, and reading them for several edges at once.
#pragma once

#include "core/vector/cover.h"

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
  size_t area = width * (size_t)box_height(box);
  Cell *cells = buffer_reserve(&table->cells, table_cells(box), sizeof *cells);
  memset(cells + area, 0, (table_cells(box) - area) * sizeof *cells);
  for (int x = box.left; x < box.right; x += STRIP_WIDTH) {
    const Under *restrict under = under_at(canvas, x / STRIP_WIDTH, box.top);
    const Above *restrict above = above_at(canvas, x / STRIP_WIDTH, box.top);
    Lanes benefit = {0}, cost = {0};
    for (int row = 0; row < box_height(box); row++) {
      Cell *restrict out = cells + (size_t)row * width + (x - box.left);
      EACH_LANE {
        Tally tally = pixel_tally(&under[row], &above[row], &ink, lane);
        out[lane].benefit_above = benefit.lane[lane];
        out[lane].benefit = tally.benefit;
        out[lane].cost_above = cost.lane[lane];
        out[lane].cost = tally.cost;
        benefit.lane[lane] += tally.benefit;
        cost.lane[lane] += tally.cost;
      }
    }
  }
}

#define EACH_TRY VECTORIZED for (int lane = 0; lane < ROUND_TRIES; lane++)

// Walks, side by side.
typedef struct {
  float x[ROUND_TRIES], end[ROUND_TRIES], y_at_zero[ROUND_TRIES], half_slope[ROUND_TRIES],
      sign[ROUND_TRIES];
} Walks;

// The cell that each edge passes through in one of its columns, and the weights of its two halves.
typedef struct {
  _Alignas(32) uint32_t offset[ROUND_TRIES];
  float weight[ROUND_TRIES][2];
} Taps;

enum { TAPS_AT_ONCE = 64 };

PORTABLE void walks_set(Walks *walks, int lane, Walk walk) {
  walks->x[lane] = walk.x;
  walks->end[lane] = walk.end;
  walks->y_at_zero[lane] = walk.y_at_zero;
  walks->half_slope[lane] = walk.half_slope;
  walks->sign[lane] = walk.sign;
}

PORTABLE Walk walks_get(const Walks *walks, int lane) {
  return (Walk){walks->x[lane], walks->end[lane], walks->y_at_zero[lane], walks->half_slope[lane],
                walks->sign[lane]};
}

PORTABLE void walks_step(Walks *walks, int lane, int column, Box pixels, Taps *taps) {
  Walk walk = walks_get(walks, lane);
  Tap tap = walk_step(&walk, column, pixels);
  walks->x[lane] = walk.x;
  taps->offset[lane] = (uint32_t)tap.cell * sizeof(Cell);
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

// What each edge adds to a tally. Gathers are slow, so vectors list the cells, and then plain loads
// fetch them.
static inline Tallies walks_tally(const Table *table, Walks walks) {
  const char *cells = table->cells.data;
  Box pixels = table->window.pixels;
  int first[ROUND_TRIES], columns = 0;
  for (int lane = 0; lane < ROUND_TRIES; lane++) {
    first[lane] = (int)walks.x[lane];
    columns = max_int(columns, walk_columns(walks_get(&walks, lane)));
  }
  Quad sums[ROUND_TRIES] = {0};
  for (int done = 0; done < columns; done += TAPS_AT_ONCE) {
    Taps taps[TAPS_AT_ONCE];
    int count = min_int(TAPS_AT_ONCE, columns - done);
    for (int step = 0; step < count; step++)
      EACH_TRY
        walks_step(&walks, lane, first[lane] + done + step, pixels, &taps[step]);
    for (int step = 0; step < count; step++)
#pragma GCC unroll 8
      for (int lane = 0; lane < ROUND_TRIES; lane++)
        sums[lane] +=
            *(const Quad *)(cells + taps[step].offset[lane]) * tap_weights(&taps[step], lane);
  }
  Tallies tallies;
  for (int lane = 0; lane < ROUND_TRIES; lane++) {
    tallies.benefit[lane] = walks.sign[lane] * (sums[lane][0] + sums[lane][1]);
    tallies.cost[lane] = walks.sign[lane] * (sums[lane][2] + sums[lane][3]);
  }
  return tallies;
}

// Sets what each edge of a contour adds to its tally.
static inline void tally_edges(const Table *table, const Contour *contour, Tally *parts) {
  for (int first = 0; first < contour->facets.count; first += ROUND_TRIES) {
    int count = min_int(ROUND_TRIES, contour->facets.count - first);
    Walks walks = {0};
    for (int lane = 0; lane < count; lane++)
      walks_set(&walks, lane,
                walk_along(contour_edge(contour, first + lane, table->view), table->window.pixels));
    Tallies tallies = walks_tally(table, walks);
    for (int lane = 0; lane < count; lane++)
      parts[first + lane] = tallies_get(&tallies, lane);
  }
}

static inline Tallied tallied(const Table *table, const Shape *shape) {
  Tallied result;
  result.shape = *shape;
  result.facets = facets_to_tally(shape, table->view);
  Contour contour = contour_of(shape, result.facets);
  tally_edges(table, &contour, result.parts);
  tallied_add_up(&result);
  return result;
}

// The tallies of a round's variants, which go through their edges side by side.
static Tallies tally_variants(const Table *table, const Shape *shapes, Facets facets) {
  View view = table->view;
  Box pixels = table->window.pixels;
  Spot corners[ROUND_TRIES][SEARCH_CORNERS + 1];
  for (int lane = 0; lane < ROUND_TRIES; lane++) {
    Contour contour = contour_of(&shapes[lane], facets);
    trace(&contour, corners[lane]);
  }
  Tallies sums = {0};
  for (int edge = 0; edge < facets.count; edge++) {
    Walks walks;
    EACH_TRY {
      // Clang loads a whole Spot as a vector of two, and then cannot widen the loop.
      const Spot *ends = &corners[lane][edge];
      Spot from = {ends[0].x, ends[0].y}, to = {ends[1].x, ends[1].y};
      walks_set(&walks, lane, walk_along(edge_between(from, to, view), pixels));
    }
    Tallies tallies = walks_tally(table, walks);
    EACH_TRY {
      sums.benefit[lane] += tallies.benefit[lane];
      sums.cost[lane] += tallies.cost[lane];
    }
  }
  return sums;
}

static Tally look_up(const Table *table, const Shape *shape) { return tallied(table, shape).total; }
