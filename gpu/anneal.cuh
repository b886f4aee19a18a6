// A block anneals one outline against its table, in the rounds of core/round.h. Each edge that a
// round tries gets a group of lanes, which share its columns. The leader does the bookkeeping.
#pragma once

#include "gpu/window.cuh"

enum { GROUPS = 2 * ROUND_TRIES, GROUP_SIZE = BLOCK_SIZE / GROUPS };

// In shared memory.
typedef struct {
  Chain chain;
  Tallied state, trial;
  Round round;
  Variants variants;
  int relocated;
  bool moved;
} Annealing;

DEVICE int group_index(void) { return thread_index() / GROUP_SIZE; }
DEVICE bool leads_group(void) { return thread_index() % GROUP_SIZE == 0; }

// This lane's share of what an edge adds to a tally.
DEVICE Tally lane_tally(const Scene *scene, Edge edge) {
  Box pixels = scene->window.pixels;
  Walk walk = walk_along(edge, pixels);
  float start = walk.x;
  Tally sum = {0, 0};
  for (int column = (int)start + thread_index() % GROUP_SIZE; (float)column < walk.end;
       column += GROUP_SIZE) {
    walk.x = max_float(start, (float)column);
    Tap tap = walk_step(&walk, column, pixels);
    Cell cell = scene->space->cells[tap.cell];
    sum.benefit += tap.above * cell.benefit_above + tap.within * cell.benefit;
    sum.cost += tap.above * cell.cost_above + tap.within * cell.cost;
  }
  Tally tally = {walk.sign * sum.benefit, walk.sign * sum.cost};
  return tally;
}

// The sum over each aligned group of `width` lanes, in all of them.
DEVICE Tally lanes_tally(Tally tally, int width) {
  Tally sum = {group_sum(tally.benefit, width), group_sum(tally.cost, width)};
  return sum;
}

// Tallies the shape that is there.
DEVICE void tally_outline(const Scene *scene, Tallied *tallied) {
  Facets facets = facets_to_tally(&tallied->shape, scene->view);
  Contour contour = contour_of(&tallied->shape, facets);
  for (int first = 0; first < facets.count; first += GROUPS) {
    int edge = min_int(first + group_index(), facets.count - 1);
    Tally part =
        lanes_tally(lane_tally(scene, contour_edge(&contour, edge, scene->view)), GROUP_SIZE);
    if (leads_group() && edge == first + group_index())
      tallied->parts[edge] = part;
  }
  __syncthreads();
  if (is_leader()) {
    tallied->facets = facets;
    tallied_add_up(tallied);
  }
  __syncthreads();
}

// Fills in the round for a vertex.
DEVICE void try_places(const Scene *scene, Annealing *annealing, const Shape *shape, int vertex) {
  Corner corner = shape_corner(shape, vertex);
  int lane = group_index() / 2;
  bool is_in = group_index() % 2 == 0;
  // A try's two groups are the halves of one warp.
  Point point = {0, 0};
  if (lane_index() == 0)
    point = round_propose(&annealing->round, lane, corner, &annealing->chain, scene->window.limits);
  point.x = __shfl_sync(WHOLE_WARP, point.x, 0);
  point.y = __shfl_sync(WHOLE_WARP, point.y, 0);
  Edge edge = edge_between(spot_of(is_in ? corner.before : point),
                           spot_of(is_in ? point : corner.after), scene->view);
  Tally tally = lanes_tally(lane_tally(scene, edge), GROUP_SIZE);
  if (leads_group())
    tallies_set(is_in ? &annealing->round.in : &annealing->round.out, lane, tally);
  __syncthreads();
}

// Moves a vertex of `tallied`, which becomes the state if that improves on the state.
DEVICE void run_round(const Scene *scene, const ShapeRules *rules, Annealing *annealing,
                      Tallied *tallied, int vertex) {
  try_places(scene, annealing, &tallied->shape, vertex);
  if (is_leader()) {
    annealing->chain.random.next += ROUND_TRIES;
    float bar = promised_gain(annealing->state.total, rules);
    if (round_settle(&annealing->round, tallied, vertex, rules, annealing->chain.temperature,
                     bar)) {
      annealing->moved = true;
      if (tallied != &annealing->state)
        annealing->state = *tallied;
    }
  }
  __syncthreads();
}

DEVICE void relocate_vertex(const Scene *scene, const ShapeRules *rules, Annealing *annealing) {
  if (is_leader()) {
    annealing->trial.shape = annealing->state.shape;
    annealing->relocated =
        shape_relocate_vertex(&annealing->trial.shape, random_roll(&annealing->chain.random));
  }
  __syncthreads();
  tally_outline(scene, &annealing->trial);
  run_round(scene, rules, annealing, &annealing->trial, annealing->relocated);
}

DEVICE void polygon_lap(const Scene *scene, const ShapeRules *rules, Annealing *annealing) {
  if (annealing->state.shape.count > SHAPE_MIN_VERTICES)
    relocate_vertex(scene, rules, annealing);
  for (int vertex = 0; vertex < annealing->state.shape.count; vertex++)
    run_round(scene, rules, annealing, &annealing->state, vertex);
}

// Each variant has a warp, whose two groups take its edges in turn.
DEVICE void try_variants(const Scene *scene, const ShapeRules *rules, Annealing *annealing) {
  Variants *variants = &annealing->variants;
  if (lane_index() == 0)
    variants_propose(variants, warp_index(), &annealing->state.shape, &annealing->chain, rules);
  __syncthreads();
  Contour contour = contour_of(&variants->shapes[warp_index()], annealing->state.facets);
  Tally sum = {0, 0};
  for (int edge = group_index() % 2; edge < contour.facets.count; edge += 2)
    sum = tally_plus(sum, lane_tally(scene, contour_edge(&contour, edge, scene->view)));
  sum = lanes_tally(sum, WARP_SIZE);
  if (lane_index() == 0)
    tallies_set(&variants->tallies, warp_index(), sum);
  __syncthreads();
}

DEVICE void figure_lap(const Scene *scene, const ShapeRules *rules, Annealing *annealing) {
  try_variants(scene, rules, annealing);
  if (is_leader()) {
    annealing->chain.random.next += ROUND_TRIES;
    annealing->moved |= variants_settle(&annealing->variants, &annealing->state, rules,
                                        scene->window.limits, annealing->chain.temperature);
  }
  __syncthreads();
}

// The chain and the state's shape must be set, and `moved` false.
DEVICE void anneal(const Scene *scene, const ShapeRules *rules, Annealing *annealing) {
  tally_outline(scene, &annealing->state);
  bool is_figure = shape_is_figure(&annealing->state.shape);
  for (int lap = 0; lap < VISIT_LAPS; lap++)
    if (is_figure)
      figure_lap(scene, rules, annealing);
    else
      polygon_lap(scene, rules, annealing);
}
