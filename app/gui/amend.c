#include "app/gui/amend.h"

#include "core/moves.h"

// In generations: enough to settle, and about a blink at the default size.
enum { CYCLE_AFTER_A_CHANGE = 16 };

static float edge_length(const Shape *shape, int end) {
  return distance_between(shape->points[shape_previous(shape, end)], shape->points[end]);
}

// The new vertex bulges by a step of the grid, since edges on one line count as touching.
static bool split_longest_edge(Shape *shape, const ShapeRules *rules) {
  int end = 0;
  for (int vertex = 1; vertex < shape->count; vertex++)
    if (edge_length(shape, vertex) > edge_length(shape, end))
      end = vertex;
  Corner edge = shape_corner(shape, end);
  Shape split = *shape;
  shape_split_edge(&split, end, 0.5F);
  Point middle = split.points[end];
  split.points[end] =
      box_clamp(rules->limits, (Point){middle.x + clamp_int(edge.at.y - edge.before.y, -1, 1),
                                       middle.y - clamp_int(edge.at.x - edge.before.x, -1, 1)});
  bool is_valid = polygon_is_valid(&split, rules);
  if (is_valid)
    *shape = split;
  return is_valid;
}

// Triangles and polygons turn into each other.
static void conform_polygon(Shape *shape, const ShapeRules *rules) {
  if (!kinds_have(rules->kinds, shape->kind))
    shape->kind = shape->kind == SHAPE_POLYGON ? SHAPE_TRIANGLE : SHAPE_POLYGON;
  int vertices = rules_points(rules, shape->kind);
  while (shape->count > vertices)
    shape_drop_idlest_vertex(shape);
  for (int vertex = 0; vertex < shape->count; vertex++)
    shape->points[vertex] = box_clamp(rules->limits, shape->points[vertex]);
  while (shape->count < vertices && split_longest_edge(shape, rules))
    continue;
}

// Returns whether the shape keeps the rules afterwards.
static bool conform_shape(Shape *shape, const ShapeRules *rules) {
  if (shape_form(shape) == FORM_POLYGON)
    conform_polygon(shape, rules);
  else if (shape_form(shape) == FORM_STROKE)
    shape->breadth = clamp_int(shape->breadth, rules->strokes.least, rules->strokes.most);
  shape->colour =
      colour_with_alpha(palette_nearest(rules->palette, shape->colour),
                        clamp_int(shape->colour.alpha, rules->least_opacity, rules->most_opacity));
  return kinds_have(rules->kinds, shape->kind) &&
         shape->count == rules_points(rules, shape->kind) &&
         shape_is_valid(shape, rules, rules->limits);
}

// Makes the current genome keep the state's rules. No older one may then stand against it.
static void conform(RunState *state) {
  Genome *genome = &state->snapshot.current;
  Problem problem = run_state_problem(state);
  if (problem.evolves_background)
    genome->background = palette_nearest(problem.rules.palette, genome->background);
  genome_keep_strongest(genome, state->options.search.shapes);
  int kept = 0;
  for (int slot = 0; slot < genome->count; slot++)
    if (conform_shape(&genome->shapes[slot], &problem.rules))
      genome->shapes[kept++] = genome->shapes[slot];
  genome->count = kept;
  genome_copy(&state->snapshot.best, genome);
  genome_destroy(&state->incumbent);
}

static void reopen(RunState *state) {
  run_state_reset_scores(state);
  if (run_state_is_finished(state) || budgets_are_equal(state->pace.budget, (Budget){0}))
    amend_to_endless(state);
}

void amend_search(RunState *state, const SearchOptions *options) {
  reopen(state);
  state->options.search = *options;
  conform(state);
}

void amend_target(RunState *state, Picture target) {
  reopen(state);
  Genome *genome = &state->snapshot.current;
  Spot scale = {(float)target.width / (float)genome->width,
                (float)target.height / (float)genome->height};
  for (Shape *shape = genome->shapes; shape < genome->shapes + genome->count; shape++)
    *shape = shape_scaled(shape, scale);
  genome->width = target.width;
  genome->height = target.height;
  picture_destroy(&state->picture);
  state->picture = target;
  if (state->weights.pixels) {
    Picture weights = picture_resize(&state->weights, (Size){target.width, target.height});
    picture_destroy(&state->weights);
    state->weights = weights;
  }
  conform(state);
}

void amend_weights(RunState *state, Picture weights) {
  reopen(state);
  picture_destroy(&state->weights);
  state->weights = weights;
}

void amend_to_endless(RunState *state) {
  state->options.budget = (Budget){0};
  state->has_arrived = false;
  pace_extend(&state->pace, state->options.budget);
  state->pace.cycle_length = CYCLE_AFTER_A_CHANGE;
}

void amend_to_blank(RunState *state) {
  RunState old = *state;
  *state = run_state_create(old.picture, old.weights, &old.options);
  if (budgets_are_equal(old.options.budget, (Budget){0}))
    state->pace = pace_start(old.options.budget);
  old.picture = old.weights = (Picture){0};
  run_state_destroy(&old);
}
