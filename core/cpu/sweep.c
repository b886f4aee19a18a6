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
    if (window_is_due(visit.window, visit.view, stack->genome->count, ascent->phase.generation))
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
      sweep->cradles[index] = rebirth_place(stack, index + 1, plan);
    sweep->boxes[index] = window_at(&ascent, index).pixels;
  }
  schedule_run(sweep->boxes + ascent.first, stack->genome->count - ascent.first,
               stack->level.canvas.box, stack->threads, visit_shape, &ascent);
  for (int thread = 0; thread < stack->threads; thread++) {
    sweep->state->evaluations += sweep->visitors[thread].evaluations;
    sweep->visitors[thread].evaluations = 0;
  }
}

void sweep_generation(Sweep *sweep, Phase phase) {
  Stack *stack = &sweep->stack;
  const Problem *problem = stack->problem;
  const Genome *genome = stack->genome;
  Random plan = random_stream(problem->options.seed, phase.generation, RANDOM_PLAN, 0);
  float typical = typical_gain(genome);
  Ascent ascent = {sweep, phase, phase_temperature(phase, typical), 0, 0};
  int rebirths = rebirth_choose(genome, phase, typical, &plan, sweep->doomed);
  stack_remove(stack, sweep->doomed);
  stack_select_level(stack, level_for_phase(problem, phase));
  stack_descend(stack);
  ascend(sweep, ascent, rebirths, &plan);
  while (genome->count < problem->options.shapes) {
    ascent.first = genome->count;
    ascend(sweep, ascent, births_to_grow(genome->count, problem->options.shapes), &plan);
  }
  // Errors at other levels do not compare.
  if (stack->level.halvings == level_finest(problem))
    snapshot_keep_best(sweep->state, stack_error(stack));
}
