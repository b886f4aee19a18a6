// Annealing one shape's outline against a table, in the rounds of core/round.h.
#pragma once

#include "core/vector/table.h"

static bool run_round(const Table *table, const ShapeRules *rules, Chain *chain, Tallied *state,
                      int vertex, float bar) {
  // Local copies, which the compiler can see that nothing else changes.
  Corner corner = shape_corner(&state->shape, vertex);
  Chain start = *chain;
  Window window = table->window;
  View view = table->view;
  Round round;
  Walks in, out;
  for (int lane = 0; lane < ROUND_TRIES; lane++) {
    Point point = round_propose(&round, lane, corner, &start, window.limits);
    walks_set(
        &in, lane,
        walk_along(edge_between(spot_of(corner.before), spot_of(point), view), window.pixels));
    walks_set(&out, lane,
              walk_along(edge_between(spot_of(point), spot_of(corner.after), view), window.pixels));
  }
  chain->random.next += ROUND_TRIES;
  round.in = walks_tally(table, in);
  round.out = walks_tally(table, out);
  return round_settle(&round, state, vertex, rules, start.temperature, bar);
}

static bool relocate_vertex(const Table *table, const ShapeRules *rules, Chain *chain,
                            Tallied *state) {
  Shape shape = state->shape;
  int vertex = shape_relocate_vertex(&shape, random_roll(&chain->random));
  Tallied trial = tallied(table, &shape);
  if (!run_round(table, rules, chain, &trial, vertex, promised_gain(state->total, rules)))
    return false;
  *state = trial;
  return true;
}

static bool polygon_lap(const Table *table, const ShapeRules *rules, Chain *chain, Tallied *state) {
  bool moved =
      state->shape.count > SHAPE_MIN_VERTICES && relocate_vertex(table, rules, chain, state);
  for (int vertex = 0; vertex < state->shape.count; vertex++)
    moved |= run_round(table, rules, chain, state, vertex, promised_gain(state->total, rules));
  return moved;
}

static bool figure_lap(const Table *table, const ShapeRules *rules, Chain *chain, Tallied *state) {
  Variants variants;
  for (int lane = 0; lane < ROUND_TRIES; lane++)
    variants_propose(&variants, lane, &state->shape, chain, rules);
  chain->random.next += ROUND_TRIES;
  variants.tallies = tally_variants(table, variants.shapes, state->facets);
  return variants_settle(&variants, state, rules, table->window.limits, chain->temperature);
}

static bool anneal(const Table *table, const ShapeRules *rules, Chain *chain, Shape *shape) {
  Tallied state = tallied(table, shape);
  bool moved = false;
  for (int lap = 0; lap < VISIT_LAPS; lap++)
    moved |= shape_is_figure(shape) ? figure_lap(table, rules, chain, &state)
                                    : polygon_lap(table, rules, chain, &state);
  *shape = state.shape;
  return moved;
}
