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
  int relocated;
  bool moved;
} Annealing;

DEVICE int group_index(void) { return thread_index() / GROUP_SIZE; }
DEVICE bool leads_group(void) { return thread_index() % GROUP_SIZE == 0; }

// What an edge adds to a tally, in every lane of the group.
DEVICE Tally group_tally(const Scene *scene, Edge edge) {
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
  Tally tally = {walk.sign * group_sum(sum.benefit, GROUP_SIZE),
                 walk.sign * group_sum(sum.cost, GROUP_SIZE)};
  return tally;
}

// Tallies the shape that is there.
DEVICE void tally_outline(const Scene *scene, Tallied *tallied) {
  const Shape *shape = &tallied->shape;
  int vertex = min_int(group_index(), shape->count - 1);
  Tally part = group_tally(scene, shape_edge(shape, vertex, scene->view));
  if (leads_group() && vertex == group_index())
    tallied->parts[vertex] = part;
  __syncthreads();
  if (is_leader())
    tallied_add_up(tallied);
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
  Tally tally = group_tally(scene, edge_between(is_in ? corner.before : point,
                                                is_in ? point : corner.after, scene->view));
  if (leads_group()) {
    Tallies *tallies = is_in ? &annealing->round.in : &annealing->round.out;
    tallies->benefit[lane] = tally.benefit;
    tallies->cost[lane] = tally.cost;
  }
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

// The chain and the state's shape must be set, and `moved` false.
DEVICE void anneal(const Scene *scene, const ShapeRules *rules, Annealing *annealing) {
  tally_outline(scene, &annealing->state);
  for (int lap = 0; lap < VISIT_LAPS; lap++) {
    if (annealing->state.shape.count > SHAPE_MIN_VERTICES)
      relocate_vertex(scene, rules, annealing);
    for (int vertex = 0; vertex < annealing->state.shape.count; vertex++)
      run_round(scene, rules, annealing, &annealing->state, vertex);
  }
}
