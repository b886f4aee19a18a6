#include "core/cpu/sweep.h"

#include <stdlib.h>

#include "core/cpu/crew.h"
#include "core/cpu/rebirth.h"
#include "core/cpu/schedule.h"
#include "core/cpu/visitor.h"

// Windows overlap so much that a thread needs about this many shapes to be of use.
enum { SHAPES_PER_THREAD = 48 };

struct Sweep {
  Stack stack;
  Snapshot *state;
  Portion portion;
  Crew crew;
  Visitor *visitors; // One for each thread.
  // One for each shape:
  bool *doomed;
  Cradle *cradles;
  Box *boxes;
};

// A pass up through the shapes from `first` on, of which those from `first_newborn` are to be born.
typedef struct {
  const Sweep *sweep;
  Phase phase;
  float temperature;
  int first, first_newborn;
} Ascent;

Sweep *sweep_create(const Problem *problem, Snapshot *state, int threads) {
  size_t shapes = (size_t)problem->options.shapes;
  threads = min_int(threads, divide_up(problem->options.shapes, SHAPES_PER_THREAD));
  Sweep *sweep = memory_allocate(1, sizeof *sweep);
  *sweep = (Sweep){.stack = stack_create(problem, &state->current, threads),
                   .state = state,
                   .crew = crew_create(threads),
                   .visitors = memory_allocate_aligned((size_t)threads, sizeof(Visitor)),
                   .doomed = memory_allocate(shapes, sizeof(bool)),
                   .cradles = memory_allocate(shapes, sizeof(Cradle)),
                   .boxes = memory_allocate(shapes, sizeof(Box))};
  memset(sweep->visitors, 0, (size_t)threads * sizeof(Visitor));
  return sweep;
}

void sweep_destroy(Sweep *sweep) {
  if (!sweep)
    return;
  for (int thread = 0; thread < sweep->crew.most; thread++)
    visitor_destroy(&sweep->visitors[thread]);
  stack_destroy(&sweep->stack);
  free(sweep->visitors);
  free(sweep->doomed);
  free(sweep->cradles);
  free(sweep->boxes);
  free(sweep);
}

static Window window_at(const Ascent *ascent, int index) {
  const Stack *stack = &ascent->sweep->stack;
  const ShapeRules *rules = &stack->problem->rules;
  return index >= ascent->first_newborn
             ? window_of_cradle(ascent->sweep->cradles[index], stack->level.view, rules)
             : window_of_shape(&stack->genome->shapes[index], stack->level.view, rules);
}

static bool is_due(const Sweep *sweep, Phase phase, int index, Window window) {
  const Stack *stack = &sweep->stack;
  return portion_visits(&sweep->portion, &stack->genome->shapes[index]) &&
         window_is_due(window, stack->level.view, stack->problem->options.shapes, phase.generation);
}

static void visit_shape(void *context, int task, int thread) {
  const Ascent *ascent = context;
  const Stack *stack = &ascent->sweep->stack;
  int index = ascent->first + task;
  Visitor *visitor = &ascent->sweep->visitors[thread];
  Shape *shape = &stack->genome->shapes[index];
  Coverage *coverage = &stack->layers[index].coverage;
  Visit visit = {.kernels = stack->kernels,
                 .rules = &stack->problem->rules,
                 .canvas = &stack->level.canvas,
                 .view = stack->level.view,
                 .window = window_at(ascent, index),
                 .temperature = index < ascent->first_newborn ? ascent->temperature : 0,
                 .random = random_stream(stack->problem->options.seed, ascent->phase.generation,
                                         RANDOM_ANNEAL, index)};
  if (index >= ascent->first_newborn) {
    visitor_create(visitor, &visit, ascent->sweep->cradles[index], shape, coverage);
    shape->gain *= BIRTH_GRACE;
  } else {
    stack_lift(stack, index);
    if (is_due(ascent->sweep, ascent->phase, index, visit.window))
      visitor_revise(visitor, &visit, shape, coverage);
  }
  stack_paint(stack, index);
}

// Visits the shapes from `ascent.first` up, and then `newborns` more on top.
static void ascend(Sweep *sweep, Ascent ascent, int newborns, Random *plan) {
  Stack *stack = &sweep->stack;
  stack->threads = crew_threads(&sweep->crew);
  ascent.first_newborn = stack->genome->count;
  stack->genome->count += newborns;
  for (int index = ascent.first; index < stack->genome->count; index++) {
    if (index >= ascent.first_newborn)
      sweep->cradles[index] = rebirth_place(stack, &sweep->portion, index + 1, plan);
    sweep->boxes[index] = box_intersect(window_at(&ascent, index).pixels, stack->level.canvas.box);
  }
  schedule_run(sweep->boxes + ascent.first, stack->genome->count - ascent.first,
               stack->level.canvas.box, stack->threads, visit_shape, &ascent);
  for (int thread = 0; thread < stack->threads; thread++) {
    sweep->state->evaluations += sweep->visitors[thread].evaluations;
    sweep->visitors[thread].evaluations = 0;
  }
}

static Box widest_cradle(const Stack *stack, Point pixel) {
  const ShapeRules *rules = &stack->problem->rules;
  View view = stack->level.view;
  return window_of_cradle(cradle_at(pixel, view, rules, stack->genome->count + 1, UINT32_MAX), view,
                          rules)
      .pixels;
}

// The pixels that the portion's visits and births can touch.
static Box portion_reach(const Sweep *sweep, Phase phase) {
  const Stack *stack = &sweep->stack;
  const ShapeRules *rules = &stack->problem->rules;
  View view = stack->level.view;
  Box nursery = portion_pixels(&sweep->portion, view);
  Box reach = box_align_to_strips(nursery);
  if (stack->genome->count < sweep->portion.shapes)
    reach = box_unite(widest_cradle(stack, (Point){nursery.left, nursery.top}),
                      widest_cradle(stack, (Point){nursery.right, nursery.bottom}));
  for (int index = 0; index < stack->genome->count; index++) {
    Window window = window_of_shape(&stack->genome->shapes[index], view, rules);
    if (!box_holds(reach, window.pixels) && is_due(sweep, phase, index, window))
      reach = box_unite(reach, window.pixels);
  }
  return reach;
}

// Each of these lays the stack out for a generation, and returns how many shapes its first ascent
// is to bear.

static int lay_out_whole(Sweep *sweep, Phase phase, float typical, Random *plan) {
  Stack *stack = &sweep->stack;
  int rebirths = rebirth_choose(stack->genome, phase, typical, plan, sweep->doomed);
  stack_remove(stack, sweep->doomed);
  stack_select_level(stack, level_for_phase(stack->problem, phase));
  return rebirths;
}

static int lay_out_portion(Sweep *sweep, Phase phase) {
  Stack *stack = &sweep->stack;
  Level *level = &stack->level;
  stack_change_level(stack, level_for_phase(stack->problem, phase));
  stack_frame(stack, sweep->portion.has_background ? target_box(&level->target)
                                                   : portion_reach(sweep, phase));
  return births_to_grow(stack->genome->count, sweep->portion.shapes);
}

void sweep_generation(Sweep *sweep, Phase phase) {
  Stack *stack = &sweep->stack;
  const Problem *problem = stack->problem;
  const Genome *genome = stack->genome;
  const Portion *portion = &sweep->portion;
  Random plan = random_stream(problem->options.seed, phase.generation, RANDOM_PLAN, 0);
  float typical = typical_gain(genome);
  Ascent ascent = {sweep, phase, phase_temperature(phase, typical), 0, 0};
  int births = portion->is_partial ? lay_out_portion(sweep, phase)
                                   : lay_out_whole(sweep, phase, typical, &plan);
  stack_descend(stack);
  ascend(sweep, ascent, births, &plan);
  for (int wanted = portion_shapes(portion, problem->options.shapes); genome->count < wanted;) {
    ascent.first = genome->count;
    ascend(sweep, ascent, births_to_grow(genome->count, wanted), &plan);
  }
  // Errors at other levels do not compare.
  if (!portion->is_partial && stack->level.halvings == level_finest(problem))
    snapshot_keep_best(sweep->state, stack_error(stack));
}

void sweep_assign(Sweep *sweep, const Genome *genome, Portion portion) {
  stack_replace_genome(&sweep->stack, genome);
  sweep->stack.holds_background = !portion.has_background;
  sweep->portion = portion;
}
