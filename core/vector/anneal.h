// Annealing one shape's outline against a table. One move at a time would leave the processor
// waiting for each result, so a round tries several for one vertex.
#pragma once

#include "core/vector/table.h"

// A shape with what the table says of it.
typedef struct {
  Shape shape;
  Tally parts[SHAPE_MAX_VERTICES]; // Of the edge that leaves each vertex.
  Tally total;
} Tallied;

// The places that a round tries, and the edges into and out of each.
typedef struct {
  int32_t x[ROUND_TRIES], y[ROUND_TRIES];
  float slack[ROUND_TRIES];
  Walks in, out;
} Tries;

static inline Tallied tallied(const Table *table, const Shape *shape) {
  Tallied result;
  result.shape = *shape;
  result.total = outline_tally(table, shape, result.parts);
  return result;
}

static inline void propose(Tries *tries, const Table *table, Corner corner, Chain *chain) {
  Random random = chain->random;
  Window window = table->window;
  View view = table->view;
  float reach = chain->reach;
  for (int lane = 0; lane < ROUND_TRIES; lane++) {
    Dice dice = dice_from(random_peek(&random, lane));
    Point point = corner_move(corner, dice, reach, window.limits);
    tries->x[lane] = point.x;
    tries->y[lane] = point.y;
    tries->slack[lane] = dice.slack;
    walks_set(&tries->in, lane,
              walk_along(edge_between(corner.before, point, view), window.pixels));
    walks_set(&tries->out, lane,
              walk_along(edge_between(point, corner.after, view), window.pixels));
  }
  chain->random.next += ROUND_TRIES;
}

static inline int best_lane(const float *merits) {
  int best = 0;
  for (int lane = 1; lane < ROUND_TRIES; lane++)
    best = merits[lane] > merits[best] ? lane : best;
  return best;
}

// Moves a vertex to the valid place of highest merit, if that passes `bar`.
static bool run_round(const Table *table, const ShapeRules *rules, Chain *chain, Tallied *state,
                      int vertex, float bar) {
  Shape *shape = &state->shape;
  Corner corner = shape_corner(shape, vertex);
  Tally *part_in = &state->parts[shape_previous(shape, vertex)], *part_out = &state->parts[vertex];
  Tries tries;
  propose(&tries, table, corner, chain);
  Tallies in = walks_tally(table, tries.in), out = walks_tally(table, tries.out);
  Tally rest = tally_minus(state->total, tally_plus(*part_in, *part_out));
  float merits[ROUND_TRIES];
  EACH_TRY
    merits[lane] =
        visit_merit(tally_plus(rest, tally_plus(tallies_get(&in, lane), tallies_get(&out, lane))),
                    rules, chain->temperature, tries.slack[lane]);
  // Most places fail on their merit, so validity comes second.
  for (int best = best_lane(merits); merits[best] > bar; best = best_lane(merits)) {
    shape->points[vertex] = (Point){tries.x[best], tries.y[best]};
    if (shape_is_valid(shape, rules)) {
      *part_in = tallies_get(&in, best);
      *part_out = tallies_get(&out, best);
      state->total = tally_plus(rest, tally_plus(*part_in, *part_out));
      return true;
    }
    merits[best] = bar;
  }
  shape->points[vertex] = corner.at;
  return false;
}

static bool relocate_vertex(const Table *table, const ShapeRules *rules, Chain *chain,
                            Tallied *state) {
  Shape shape = state->shape;
  int vertex = shape_relocate_vertex(&shape, random_roll(&chain->random));
  Tallied trial = tallied(table, &shape);
  if (!run_round(table, rules, chain, &trial, vertex, visit_gain(state->total, rules)))
    return false;
  *state = trial;
  return true;
}

static bool anneal(const Table *table, const ShapeRules *rules, Chain *chain, Shape *shape) {
  Tallied state = tallied(table, shape);
  bool moved = false;
  for (int lap = 0; lap < VISIT_LAPS; lap++) {
    if (shape->count > SHAPE_MIN_VERTICES)
      moved |= relocate_vertex(table, rules, chain, &state);
    for (int vertex = 0; vertex < shape->count; vertex++)
      moved |= run_round(table, rules, chain, &state, vertex, visit_gain(state.total, rules));
  }
  *shape = state.shape;
  return moved;
}
