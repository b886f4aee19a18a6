#include "core/cpu/stack.h"

#include <stdlib.h>

#include "core/cpu/kinship.h"

// Strips are summed in order, whichever thread surveyed them.
typedef struct {
  Moments moments;
  float error;
} Survey;

Stack stack_create(const Problem *problem, Genome *genome, int threads) {
  return (Stack){.problem = problem,
                 .kernels = kernels_for(vector_level(), problem->transparent),
                 .genome = genome,
                 .layers = memory_allocate((size_t)problem->options.shapes, sizeof(Layer)),
                 .threads = threads};
}

static void layer_destroy(Layer *layer) {
  coverage_destroy(&layer->coverage);
  buffer_release(&layer->saved);
  layer->known = (Box){0};
}

static void destroy_layers(const Stack *stack) {
  for (int index = 0; index < stack->problem->options.shapes; index++)
    layer_destroy(&stack->layers[index]);
}

void stack_destroy(Stack *stack) {
  destroy_layers(stack);
  level_destroy(&stack->level);
  buffer_release(&stack->surveys);
  free(stack->layers);
}

void stack_select_level(Stack *stack, int halvings) {
  Level *level = &stack->level;
  if (!level_select(level, stack->problem, stack->kernels, halvings))
    return;
#pragma omp parallel for schedule(dynamic, 16) num_threads(stack->threads)
  for (int index = 0; index < stack->genome->count; index++)
    stack->kernels->cover(&stack->layers[index].coverage, &stack->genome->shapes[index],
                          level->view, level->canvas.box);
}

static void move_layer(Layer *to, Layer *from) {
  *to = *from;
  *from = (Layer){0};
}

// A shape that changed most likely stands where it stood, and takes over its buffers.
static void hand_down_buffers(const Stack *stack, const int *kin, Layer *layers, int count) {
  for (int index = 0, old = 0; index < count; index++, old++)
    if (kin[index] != NO_KIN) {
      old = kin[index];
    } else if (old < stack->genome->count) {
      move_layer(&layers[index], &stack->layers[old]);
      layers[index].coverage.strips = 0;
      layers[index].known = (Box){0};
    }
}

void stack_replace_genome(Stack *stack, const Genome *genome) {
  int *kin = kinship_find(stack->genome, genome);
  Layer *layers = memory_allocate((size_t)stack->problem->options.shapes, sizeof *layers);
  for (int index = 0; index < genome->count; index++)
    if (kin[index] != NO_KIN)
      move_layer(&layers[index], &stack->layers[kin[index]]);
  hand_down_buffers(stack, kin, layers, genome->count);
  destroy_layers(stack);
  free(stack->layers);
  free(kin);
  stack->layers = layers;
  genome_copy(stack->genome, genome);
}

void stack_change_level(Stack *stack, int halvings) {
  if (level_select(&stack->level, stack->problem, stack->kernels, halvings))
    destroy_layers(stack);
}

void stack_frame(Stack *stack, Box box) {
  Level *level = &stack->level;
  level_frame(level, stack->kernels, box);
  // The next frames are likely to be near this one.
  Box whole = target_box(&level->target),
      wide = box_grow(box, min_int(box_width(box), box_height(box)) / 2);
  wide = box_align_to_strips(box_intersect(wide, whole));
#pragma omp parallel for schedule(dynamic, 16) num_threads(stack->threads)
  for (int index = 0; index < stack->genome->count; index++) {
    Layer *layer = &stack->layers[index];
    const Shape *shape = &stack->genome->shapes[index];
    Box pixels = view_pixels(level->view, shape_bounds(shape));
    if (box_meets(pixels, box) && !box_holds(layer->known, box_intersect(pixels, box))) {
      stack->kernels->cover(&layer->coverage, shape, level->view, wide);
      layer->known = wide;
    }
    // A visit keeps the coverage of a whole shape right, wherever it takes the shape.
    if (box_holds(layer->known, pixels))
      layer->known = whole;
  }
}

void stack_remove(Stack *stack, const bool *doomed) {
  Genome *genome = stack->genome;
  int kept = 0;
  for (int index = 0; index < genome->count; index++)
    if (doomed[index]) {
      layer_destroy(&stack->layers[index]);
    } else {
      stack->layers[kept] = stack->layers[index];
      genome->shapes[kept++] = genome->shapes[index];
    }
  memset(stack->layers + kept, 0, (size_t)(genome->count - kept) * sizeof(Layer));
  genome->count = kept;
}

static int strip_count(const Stack *stack) { return stack->level.canvas.box.right / STRIP_WIDTH; }

static void descend_strip(const Stack *stack, int strip) {
  const Canvas *canvas = &stack->level.canvas;
  stack->kernels->expose(canvas, &stack->level.target, strip);
  for (int index = stack->genome->count - 1; index >= 0; index--) {
    const Layer *layer = &stack->layers[index];
    if (coverage_has_strip(&layer->coverage, strip))
      stack->kernels->descend(canvas, &layer->coverage, stack->genome->shapes[index].colour,
                              layer->saved.data, strip);
  }
  stack->kernels->fill(canvas, strip_box(strip, canvas->box.top, canvas->box.bottom),
                       stack->genome->background);
}

static void fit_background(const Stack *stack, const Survey *surveys) {
  Moments sum = {0};
  for (int strip = 0; strip < strip_count(stack); strip++)
    moments_merge(&sum, &surveys[strip].moments);
  if (moments_are_hidden(&sum))
    return;
  Colour best = palette_nearest(stack->problem->rules.palette, moments_best_colour(&sum, 1));
  if (!colours_are_equal(best, stack->genome->background))
    stack->kernels->fill(&stack->level.canvas, stack->level.canvas.box, best);
  stack->genome->background = best;
}

static Survey *reserve_surveys(Stack *stack) {
  return buffer_reserve(&stack->surveys, (size_t)strip_count(stack), sizeof(Survey));
}

static void survey_strip(const Stack *stack, int strip, Survey *survey) {
  survey->moments = stack->kernels->survey(&stack->level.canvas, strip, &survey->error);
}

void stack_descend(Stack *stack) {
  bool fits_background = stack->problem->evolves_background && !stack->holds_background;
  int first_strip = stack->level.canvas.box.left / STRIP_WIDTH;
  Survey *surveys = reserve_surveys(stack);
  for (Layer *layer = stack->layers; layer < stack->layers + stack->genome->count; layer++)
    if (layer->coverage.strips > 0)
      buffer_reserve(&layer->saved, layer->coverage.rows, sizeof(Lanes));
      // Each thread keeps to the band of the picture in which the schedule gives it most visits.
#pragma omp parallel for schedule(static) num_threads(stack->threads)
  for (int strip = first_strip; strip < strip_count(stack); strip++) {
    descend_strip(stack, strip);
    if (fits_background)
      survey_strip(stack, strip, &surveys[strip]);
  }
  if (fits_background)
    fit_background(stack, surveys);
}

void stack_lift(const Stack *stack, int index) {
  const Layer *layer = &stack->layers[index];
  stack->kernels->lift(&stack->level.canvas, &layer->coverage, stack->genome->shapes[index].colour,
                       layer->saved.data);
}

void stack_paint(const Stack *stack, int index) {
  stack->kernels->paint(&stack->level.canvas, &stack->layers[index].coverage,
                        stack->genome->shapes[index].colour);
}

double stack_error(Stack *stack) {
  Survey *surveys = reserve_surveys(stack);
#pragma omp parallel for num_threads(stack->threads)
  for (int strip = 0; strip < strip_count(stack); strip++)
    survey_strip(stack, strip, &surveys[strip]);
  double error = 0;
  for (int strip = 0; strip < strip_count(stack); strip++)
    error += surveys[strip].error;
  return error;
}
