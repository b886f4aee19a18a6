// The bookkeeping of annealing. One move at a time would leave a processor waiting for each result,
// so a round tries several places for one vertex, or several variants of a figure, and takes at
// most one.
#pragma once

#include "core/table.h"
#include "core/visit.h"

typedef struct {
  float temperature;
  float reach; // The deviation of the longest steps, on the grid.
  Random random;
} Chain;

// A shape with what a table says of it.
typedef struct {
  Shape shape;
  Facets facets;
  Tally parts[SEARCH_CORNERS]; // Of the edge that leaves each corner. Only a polygon keeps them up.
  Tally total;
} Tallied;

typedef struct {
  float benefit[ROUND_TRIES], cost[ROUND_TRIES];
} Tallies;

// The places that a round tries, and the tallies of the edges into and out of each.
typedef struct {
  int32_t x[ROUND_TRIES], y[ROUND_TRIES];
  float slack[ROUND_TRIES];
  Tallies in, out;
} Round;

// `temperature` is in working pixels. Each vertex jitters, and more have less gain each to lose.
PORTABLE Chain chain_for(const Shape *shape, View view, float temperature, float reach,
                         Random random) {
  float share = (float)SHAPE_MIN_VERTICES / (float)max_int(shape->count, SHAPE_MIN_VERTICES);
  Chain chain = {temperature * share * share / view_pixel_area(view), reach, random};
  return chain;
}

PORTABLE Tally tallies_get(const Tallies *tallies, int lane) {
  Tally tally = {tallies->benefit[lane], tallies->cost[lane]};
  return tally;
}

PORTABLE void tallies_set(Tallies *tallies, int lane, Tally tally) {
  tallies->benefit[lane] = tally.benefit;
  tallies->cost[lane] = tally.cost;
}

PORTABLE void tallied_add_up(Tallied *tallied) {
  Tally total = {0, 0};
  for (int vertex = 0; vertex < tallied->facets.count; vertex++)
    total = tally_plus(total, tallied->parts[vertex]);
  tallied->total = total;
}

// The gain that a table promises for an outline. Without a palette, the opacity may fall below the
// least allowed: a colour nearer the ground's has the same effect.
PORTABLE float promised_gain(Tally tally, const ShapeRules *rules) {
  float least = rules->palette ? (float)rules->least_opacity / 255 : 0;
  return tally_gain(tally, tally_best_opacity(tally, least, (float)rules->most_opacity / 255));
}

// A gain with some luck, in proportion to the temperature.
PORTABLE float merit_of(Tally tally, const ShapeRules *rules, float temperature, float slack) {
  return promised_gain(tally, rules) + temperature * (1 + slack);
}

// Chooses the place that one lane tries. A round uses ROUND_TRIES rolls of the chain's stream.
PORTABLE Point round_propose(Round *round, int lane, Corner corner, const Chain *chain,
                             Box limits) {
  Dice dice = dice_from(random_peek(&chain->random, lane));
  Point point = corner_move(corner, dice, chain->reach, limits);
  round->x[lane] = point.x;
  round->y[lane] = point.y;
  round->slack[lane] = dice.slack;
  return point;
}

PORTABLE int best_lane(const float *merits) {
  int best = 0;
  float highest = merits[0];
  for (int lane = 1; lane < ROUND_TRIES; lane++) {
    best = merits[lane] > highest ? lane : best;
    highest = max_float(merits[lane], highest);
  }
  return best;
}

// Moves the vertex to the valid place of highest merit, if that passes `bar`, and says whether it
// did.
PORTABLE bool round_settle(const Round *round, Tallied *state, int vertex, const ShapeRules *rules,
                           float temperature, float bar) {
  Shape *shape = &state->shape;
  Tally *in = &state->parts[shape_previous(shape, vertex)], *out = &state->parts[vertex];
  Tally rest = tally_minus(state->total, tally_plus(*in, *out));
  float merits[ROUND_TRIES];
  for (int lane = 0; lane < ROUND_TRIES; lane++) {
    Tally edges = tally_plus(tallies_get(&round->in, lane), tallies_get(&round->out, lane));
    merits[lane] = merit_of(tally_plus(rest, edges), rules, temperature, round->slack[lane]);
  }
  // Most places fail on their merit, so validity comes second.
  Point home = shape->points[vertex];
  for (int best = best_lane(merits); merits[best] > bar; best = best_lane(merits)) {
    shape->points[vertex].x = round->x[best];
    shape->points[vertex].y = round->y[best];
    if (polygon_is_valid(shape, rules)) {
      *in = tallies_get(&round->in, best);
      *out = tallies_get(&round->out, best);
      state->total = tally_plus(rest, tally_plus(*in, *out));
      return true;
    }
    merits[best] = bar;
  }
  shape->points[vertex] = home;
  return false;
}

// The variants of a figure that a round tries, and their tallies.
typedef struct {
  Shape shapes[ROUND_TRIES];
  float slack[ROUND_TRIES];
  Tallies tallies;
} Variants;

// A figure and all its variants are flattened alike, so that their errors cancel.
PORTABLE Facets facets_to_tally(const Shape *shape, View view) {
  return shape_facets(shape, view_steps(view, TALLIED_TOLERANCE), SEARCH_CORNERS);
}

PORTABLE void variants_propose(Variants *variants, int lane, const Shape *shape, const Chain *chain,
                               const ShapeRules *rules) {
  Roll roll = random_peek(&chain->random, lane);
  variants->shapes[lane] = *shape;
  variants->slack[lane] = random_exponential(roll.d);
  figure_move(&variants->shapes[lane], nudge_from(roll, chain->reach), rules);
}

// Takes the valid variant of highest merit, if that passes the state's gain, and says whether it
// did.
PORTABLE bool variants_settle(const Variants *variants, Tallied *state, const ShapeRules *rules,
                              Box limits, float temperature) {
  float merits[ROUND_TRIES], bar = promised_gain(state->total, rules);
  for (int lane = 0; lane < ROUND_TRIES; lane++)
    merits[lane] =
        merit_of(tallies_get(&variants->tallies, lane), rules, temperature, variants->slack[lane]);
  for (int best = best_lane(merits); merits[best] > bar; best = best_lane(merits)) {
    if (shape_is_valid(&variants->shapes[best], rules, limits)) {
      state->shape = variants->shapes[best];
      state->total = tallies_get(&variants->tallies, best);
      return true;
    }
    merits[best] = bar;
  }
  return false;
}

// The outlines that a shape tries against one table.
PORTABLE unsigned tries_per_table(const Shape *shape) {
  int rounds_per_lap =
      shape_is_figure(shape) ? 1 : shape->count + (shape->count > SHAPE_MIN_VERTICES);
  return (unsigned)(VISIT_LAPS * ROUND_TRIES * rounds_per_lap);
}
