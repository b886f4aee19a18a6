// Random mutation: a child is its parent with one blind change.
#pragma once

#include "core/moves.h"

typedef enum { CHANGE_NONE, CHANGE_SHAPE, CHANGE_INSERT, CHANGE_REMOVE, CHANGE_REORDER } ChangeKind;

// All that sets a child apart from its parent.
typedef struct {
  ChangeKind kind;
  int slot;   // The shape that is changed, inserted, removed or moved.
  int origin; // Where a moved shape comes from.
  Shape shape;
  Colour background;
} Change;

// What mutation needs to know of a problem.
typedef struct {
  ShapeRules rules;
  Box canvas; // On the grid.
  int most_shapes;
  bool evolves_background;
  uint32_t seed;
} Breeding;

typedef struct {
  const Shape *shapes;
  int count;
  Colour background;
} Parent;

PORTABLE int child_count(const Change *change, int parent_count) {
  return parent_count + (change->kind == CHANGE_INSERT) - (change->kind == CHANGE_REMOVE);
}

// The parent's slot that a child's slot is copied from, or -1 if it holds the change's shape.
PORTABLE int child_source(const Change *change, int slot) {
  if (change->kind == CHANGE_NONE)
    return slot;
  if (change->kind == CHANGE_REMOVE)
    return slot + (slot >= change->slot);
  if (slot == change->slot)
    return -1;
  if (change->kind == CHANGE_SHAPE)
    return slot;
  int source = slot - (slot > change->slot);
  return source + (change->kind == CHANGE_REORDER && source >= change->origin);
}

// The parent's slot whose shape is replaced, removed or moved, or -1.
PORTABLE int change_takes(const Change *change) {
  return change->kind == CHANGE_NONE || change->kind == CHANGE_INSERT ? -1
         : change->kind == CHANGE_REORDER                             ? change->origin
                                                                      : change->slot;
}

// The slots from `first` up to `end`.
typedef struct {
  int first, end;
} Slots;

// Those in which a child differs from its parent.
PORTABLE Slots change_slots(const Change *change, int parent_count) {
  int origin = change->kind == CHANGE_REORDER ? change->origin : change->slot;
  Slots slots = {min_int(change->slot, origin), max_int(change->slot, origin) + 1};
  if (change->kind == CHANGE_NONE)
    slots.end = slots.first;
  else if (child_count(change, parent_count) != parent_count)
    slots.end = max_int(child_count(change, parent_count), parent_count);
  return slots;
}

PORTABLE const Shape *child_shape(const Change *change, const Shape *parent, int slot) {
  int source = child_source(change, slot);
  return source < 0 ? &change->shape : &parent[source];
}

PORTABLE uint8_t byte_nudged(int byte, float by, int least, int most) {
  return (uint8_t)clamp_int(byte + round_to_int(by), least, most);
}

// Half of the nudges change the brightness alone, which is most of what a photo needs.
PORTABLE Colour colour_nudged(Colour colour, const Palette *palette, Roll roll) {
  if (palette)
    return colour_with_alpha(palette->colours[random_below(roll.b, palette->count)], colour.alpha);
  float scale = (float)(COLOUR_NUDGE >> (roll.a & 3));
  bool together = roll.a & 4;
  Colour nudged = {
      byte_nudged(colour.red, random_bell(roll.b) * scale, 0, 255),
      byte_nudged(colour.green, random_bell(together ? roll.b : roll.c) * scale, 0, 255),
      byte_nudged(colour.blue, random_bell(together ? roll.b : roll.d) * scale, 0, 255),
      colour.alpha};
  return nudged;
}

PORTABLE Shape shape_at_random(const Breeding *breeding, Random *random) {
  Roll place = random_roll(random), look = random_roll(random);
  Box canvas = breeding->canvas;
  Point centre = {random_below(place.a, canvas.right), random_below(place.b, canvas.bottom)};
  float unit = random_unit(place.c);
  float radius =
      3 * SUBPIXELS + unit * unit * unit * (float)max_int(canvas.right, canvas.bottom) / 2;
  ShapeRules rules = breeding->rules;
  rules.vertices = SHAPE_MIN_VERTICES;
  Shape shape =
      shape_scatter(random, &rules, centre, radius, rules_roughness(&rules), rules.limits);
  int opacity = rules.least_opacity +
                random_below(look.d, (rules.most_opacity - rules.least_opacity) / 2 + 1);
  Colour colour = {(uint8_t)look.a, (uint8_t)look.b, (uint8_t)look.c, (uint8_t)opacity};
  shape.colour = palette_nearest(rules.palette, colour);
  return shape;
}

// A figure has no vertices, and moves in its own way.
PORTABLE void shape_move_blindly(Shape *shape, int vertex, Roll roll, const ShapeRules *rules) {
  Box bounds = shape_bounds(shape);
  float reach = BLIND_REACH * (float)max_int(box_width(bounds), box_height(bounds)) + 2 * SUBPIXELS;
  if (shape_is_figure(shape))
    figure_move(shape, nudge_from(roll, reach), rules);
  else
    shape->points[vertex] =
        corner_move(shape_corner(shape, vertex), dice_from(roll), reach, rules->limits);
}

// A change that the rules forbid becomes a move.
PORTABLE void shape_mutate(Shape *shape, const ShapeRules *rules, Random *random) {
  Roll pick = random_roll(random), roll = random_roll(random);
  int percent = random_below(pick.a, 100), vertex = random_below(pick.b, shape->count);
  if (percent < 20) {
    shape->colour = colour_nudged(shape->colour, rules->palette, roll);
  } else if (percent < 27 && rules->least_opacity < rules->most_opacity) {
    float by = random_bell(roll.b) * (float)(COLOUR_NUDGE >> (roll.a & 3));
    shape->colour.alpha =
        byte_nudged(shape->colour.alpha, by, rules->least_opacity, rules->most_opacity);
  } else if (percent >= 97 && shape->count > SHAPE_MIN_VERTICES) {
    shape_drop_vertex(shape, vertex);
  } else {
    if (percent >= 90 && shape->count < rules_points(rules, shape->kind))
      shape_split_edge(shape, vertex, 0.5f);
    shape_move_blindly(shape, vertex, roll, rules);
  }
}

// The result's shape may be invalid.
PORTABLE Change change_attempt(const Breeding *breeding, Parent parent, Random *random) {
  Roll roll = random_roll(random);
  int percent = random_below(roll.a, 100);
  Change change = {CHANGE_NONE, random_below(roll.b, parent.count), 0, shape_none(),
                   parent.background};
  if (percent < 1 && breeding->evolves_background) {
    change.background =
        colour_nudged(parent.background, breeding->rules.palette, random_roll(random));
  } else if (parent.count == 0 || (percent < 15 && parent.count < breeding->most_shapes)) {
    change.kind = CHANGE_INSERT;
    change.slot = parent.count - random_below(roll.b, parent.count / 2 + 1);
    change.shape = shape_at_random(breeding, random);
  } else if (percent >= 98) {
    change.kind = CHANGE_REMOVE;
  } else if (percent >= 95) {
    change.kind = CHANGE_REORDER;
    change.origin = random_below(roll.c, parent.count);
    change.shape = parent.shapes[change.origin];
  } else {
    change.kind = CHANGE_SHAPE;
    change.shape = parent.shapes[change.slot];
    shape_mutate(&change.shape, &breeding->rules, random);
  }
  return change;
}

// Child 0 is the parent itself, as is any other for which no valid change turns up.
PORTABLE Change change_for_child(const Breeding *breeding, Parent parent, uint64_t generation,
                                 int child) {
  Random random = random_stream(breeding->seed, generation, RANDOM_CHILD, child);
  for (int attempt = 0; child > 0 && attempt < CHANGE_ATTEMPTS; attempt++) {
    Change change = change_attempt(breeding, parent, &random);
    if (change.shape.count == 0 ||
        shape_is_valid(&change.shape, &breeding->rules, breeding->rules.limits))
      return change;
  }
  Change none = {CHANGE_NONE, 0, 0, shape_none(), parent.background};
  return none;
}

// Selection takes the best child that is no worse than the parent, ties going to
// the lowest index. So the parent, child 0, loses every tie.
PORTABLE bool child_outranks(uint64_t score, int child, uint64_t other_score, int other) {
  return score != other_score ? score < other_score : (unsigned)(child - 1) < (unsigned)(other - 1);
}

PORTABLE int children_select(const uint64_t *scores, int count) {
  int best = 0;
  for (int child = 1; child < count; child++)
    if (child_outranks(scores[child], child, scores[best], best))
      best = child;
  return best;
}
