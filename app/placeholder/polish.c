// Each shape in turn is lifted out of the stack, and its numbers climb to where the gain, less a
// price for each byte, is highest.
#include "app/placeholder/polish.h"

#include <stdlib.h>

#include "core/cpu/rebirth.h"
#include "core/cpu/stack.h"

// One more shape would gain about this share of what the typical one does.
static const float PRICE = 0.3F;
// While the sketch is too long, the price rises this often and by this much before a shape goes.
enum { SQUEEZES = 3, PRICE_RISE = 3 };
// Rounding moves a shape by half a unit, so it has not far to go.
enum { MOST_STEPS = 8 };
// The values of one hexadecimal digit are this far apart.
enum { SHORT_OPACITY_STEP = 0x11 };

typedef struct {
  Sketch *sketch;
  Stack stack; // Holds the glyphs' shapes, on the problem's own grid.
  Spot scale;  // From a glyph's shape to that grid.
  Box limits;  // For a glyph's shape.
  Coverage trial;
  bool *doomed;
  float price; // Of a byte, in squared error.
  int spare;   // Bytes.
} Polish;

typedef struct {
  Glyph glyph;
  Shape shape;
  int bytes;
  float worth;
} Candidate;

Spot polish_scale(const Sketch *sketch, const Genome *genome) {
  return spot_at((float)sketch->grid.width / (float)(genome->width * SUBPIXELS),
                 (float)sketch->grid.height / (float)(genome->height * SUBPIXELS));
}

// The best colour at an opacity, of those that are short or are in the palette.
static Fit short_fit(const Moments *moments, const ShapeRules *rules, int alpha) {
  float opacity = (float)alpha / 255;
  Colour best = moments_best_colour(moments, opacity);
  best = rules->palette ? palette_nearest(rules->palette, best) : colour_shortened(best);
  return (Fit){colour_with_alpha(best, alpha), tally_gain(moments_tally(moments, best), opacity)};
}

// Gives the shape the colour that is worth most, of those with at most `most_bytes`.
static void fit_colour(const Polish *polish, const Moments *moments, int most_bytes, Shape *shape) {
  const ShapeRules *rules = &polish->stack.problem->rules;
  moments_fit(moments, rules, shape);
  int bytes = sketch_colour_bytes(polish->sketch, shape->colour);
  float worth = bytes > most_bytes ? -INFINITY : shape->gain - polish->price * (float)bytes;
  for (int alpha = rules->most_opacity;
       alpha >= rules->least_opacity && !moments_are_hidden(moments); alpha -= SHORT_OPACITY_STEP) {
    Fit fit = short_fit(moments, rules, alpha);
    bytes = sketch_colour_bytes(polish->sketch, fit.colour);
    if (bytes <= most_bytes && fit.gain - polish->price * (float)bytes > worth) {
      worth = fit.gain - polish->price * (float)bytes;
      shape->colour = fit.colour;
      shape->gain = fit.gain;
    }
  }
}

// The limits are checked where they are exact.
static bool make_shape(const Polish *polish, const Glyph *glyph, Shape *shape) {
  const ShapeRules *rules = &polish->stack.problem->rules;
  Shape exact = glyph_shape(glyph);
  *shape = shape_scaled(&exact, polish->scale);
  return box_holds(polish->limits, shape_bounds(&exact)) &&
         shape_is_valid(shape, rules, box_grow(rules->limits, SUBPIXELS));
}

static void cover(const Polish *polish, const Shape *shape, Coverage *coverage) {
  const Level *level = &polish->stack.level;
  polish->stack.kernels->cover(coverage, shape, level->view, level->canvas.box);
}

// Replaces `best` if the glyph, in a new colour, is worth more and takes at most `most_bytes`.
static bool consider(Polish *polish, Glyph glyph, int most_bytes, Candidate *best) {
  Shape shape;
  if (!make_shape(polish, &glyph, &shape))
    return false;
  cover(polish, &shape, &polish->trial);
  Moments moments = polish->stack.kernels->measure(&polish->stack.level.canvas, &polish->trial);
  int bare = sketch_glyph_bytes(polish->sketch, &glyph) -
             sketch_colour_bytes(polish->sketch, glyph.colour);
  fit_colour(polish, &moments, most_bytes - bare, &shape);
  glyph.colour = shape.colour;
  int bytes = bare + sketch_colour_bytes(polish->sketch, glyph.colour);
  float worth = shape.gain - polish->price * (float)bytes;
  if (bytes > most_bytes || worth <= best->worth)
    return false;
  *best = (Candidate){glyph, shape, bytes, worth};
  return true;
}

// Tries each number one up and one down, alone and with the next. Says whether any was better.
static bool climb(Polish *polish, int most_bytes, Candidate *best) {
  bool has_moved = false;
  for (int move = 0; move < 6 * best->glyph.count; move++) {
    Glyph glyph = best->glyph;
    glyph.numbers[move / 6] += move % 2 ? 1 : -1;
    glyph.numbers[(move / 6 + 1) % glyph.count] += move % 3 - 1;
    has_moved |= consider(polish, glyph, most_bytes, best);
  }
  return has_moved;
}

// A glyph that cannot be made valid, or does no good, is doomed.
static void visit(Polish *polish, int index) {
  Stack *stack = &polish->stack;
  Glyph *glyph = &polish->sketch->glyphs[index];
  int old_bytes = sketch_glyph_bytes(polish->sketch, glyph);
  int most_bytes = old_bytes + max_int(polish->spare, 0);
  Candidate best = {*glyph, .worth = -INFINITY};
  stack_lift(stack, index);
  consider(polish, *glyph, most_bytes, &best);
  for (int step = 0; step < MOST_STEPS && climb(polish, most_bytes, &best);)
    step++;
  polish->doomed[index] = best.shape.gain <= 0;
  polish->spare += old_bytes - (polish->doomed[index] ? 0 : best.bytes);
  if (polish->doomed[index])
    return;
  *glyph = best.glyph;
  stack->genome->shapes[index] = best.shape;
  cover(polish, &best.shape, &stack->layers[index].coverage);
  stack_paint(stack, index);
}

static void remove_doomed(Polish *polish) {
  Sketch *sketch = polish->sketch;
  int kept = 0;
  for (int index = 0; index < sketch->count; index++)
    if (!polish->doomed[index])
      sketch->glyphs[kept++] = sketch->glyphs[index];
  sketch->count = kept;
  stack_remove(&polish->stack, polish->doomed);
  memset(polish->doomed, 0, (size_t)kept * sizeof(bool));
}

static void pass(Polish *polish) {
  stack_descend(&polish->stack);
  for (int index = 0; index < polish->sketch->count; index++)
    visit(polish, index);
  remove_doomed(polish);
}

// Of the shapes that are not doomed, or -1.
static int find_weakest(const Polish *polish) {
  const Genome *genome = polish->stack.genome;
  int weakest = -1;
  for (int index = 0; index < genome->count; index++)
    if (!polish->doomed[index] &&
        (weakest < 0 || genome->shapes[index].gain < genome->shapes[weakest].gain))
      weakest = index;
  return weakest;
}

static void drop_until_it_fits(Polish *polish) {
  while (polish->spare < 0) {
    int weakest = find_weakest(polish);
    polish->doomed[weakest] = true;
    polish->spare += sketch_glyph_bytes(polish->sketch, &polish->sketch->glyphs[weakest]);
  }
  remove_doomed(polish);
}

static void run_passes(Polish *polish, int max_bytes) {
  Sketch *sketch = polish->sketch;
  polish->spare = max_bytes;
  pass(polish);
  // A byte is worth about what it would gain as part of one more shape.
  float fair_price = PRICE * typical_gain(polish->stack.genome) * (float)sketch->count /
                     (float)sketch_bytes(sketch);
  polish->spare = max_bytes - sketch_bytes(sketch);
  polish->price = fair_price;
  pass(polish);
  for (int squeeze = 0; squeeze < SQUEEZES && polish->spare < 0; squeeze++) {
    polish->price *= PRICE_RISE;
    pass(polish);
  }
  drop_until_it_fits(polish);
  // The bytes that are left over go first to where they gain most.
  polish->price = fair_price / PRICE_RISE;
  pass(polish);
  polish->price = 0;
  pass(polish);
}

static Box limits_for(const Sketch *sketch, const Problem *problem) {
  Box canvas =
      box_of_size(sketch->grid.width * STEPS_PER_UNIT, sketch->grid.height * STEPS_PER_UNIT);
  return box_grow(canvas, problem->options.stays_inside ? 0 : INT32_MAX / 2);
}

void polish_sketch(Sketch *sketch, const Genome *genome, const Problem *problem, int max_bytes) {
  if (genome->count == 0)
    return;
  Spot scale = polish_scale(sketch, genome);
  sketch->glyphs = memory_allocate((size_t)genome->count, sizeof(Glyph));
  for (; sketch->count < genome->count; sketch->count++)
    sketch->glyphs[sketch->count] = glyph_of(&genome->shapes[sketch->count], scale);
  // The background's spelling is settled.
  Problem settled = *problem;
  settled.evolves_background = false;
  Genome shapes = {0};
  genome_copy(&shapes, genome);
  Polish polish = {sketch, stack_create(&settled, &shapes, 1),
                   spot_at(1 / (scale.x * STEPS_PER_UNIT), 1 / (scale.y * STEPS_PER_UNIT)),
                   limits_for(sketch, problem),
                   .doomed = memory_allocate((size_t)genome->count, sizeof(bool))};
  stack_select_level(&polish.stack, level_finest(problem));
  run_passes(&polish, max_bytes);
  free(polish.doomed);
  coverage_destroy(&polish.trial);
  stack_destroy(&polish.stack);
  genome_destroy(&shapes);
}
