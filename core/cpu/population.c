#include "core/cpu/population.h"

#include <omp.h>
#include <stdlib.h>

#include "core/cpu/crew.h"
#include "core/cpu/engine.h"
#include "core/cpu/kernels.h"
#include "core/sieve_host.h"

// One thread's scratch space.
typedef struct {
  _Alignas(64) Coverage changed;
  Lanes *strip;
  Buffer neighbours; // The parent's slots that lie where the child differs.
  int neighbour_count;
} Easel;

struct Population {
  const Kernels *kernels;
  Breeding breeding;
  Portion portion;
  Snapshot *state;
  Genome *parent;
  View view;
  Target target;
  Box box;             // The picture, in whole strips.
  uint32_t *errors;    // The parent's, in each row of each strip.
  Coverage *coverages; // Of the parent's shapes.
  Sieve sieve;
  uint64_t score;
  int size; // The parent and its children.
  Change *changes;
  uint64_t *scores;
  Crew crew;
  Easel *easels;
};

static Box rows_covered(const Coverage *coverage, int strip) {
  Stretch stretch =
      coverage_has_strip(coverage, strip) ? coverage_stretch(coverage, strip) : (Stretch){0};
  return strip_box(strip, stretch.top, stretch.bottom);
}

static bool rows_are_equal(const Coverage *a, const Coverage *b, int strip, int y) {
  const void *first = coverage_row(a, strip, y), *second = coverage_row(b, strip, y);
  return memcmp(first, second, sizeof(Lanes)) == 0;
}

// The rows of a strip outside which two shapes paint alike. `alike` says that their inks do.
static Box rows_between(const Coverage *old, const Coverage *new, bool alike, int strip) {
  Box before = rows_covered(old, strip), after = rows_covered(new, strip);
  if (box_is_empty(before) || box_is_empty(after))
    return box_is_empty(before) ? after : before;
  Box rows = box_unite(before, after), both = box_intersect(before, after);
  if (alike && before.top == after.top)
    while (rows.top < both.bottom && rows_are_equal(old, new, strip, rows.top))
      rows.top++;
  if (alike && before.bottom == after.bottom)
    while (rows.bottom > max_int(rows.top, both.top) &&
           rows_are_equal(old, new, strip, rows.bottom - 1))
      rows.bottom--;
  return rows;
}

// The rows of a strip in which a child may differ from its parent.
static Box rows_changed(const Population *population, const Change *change, const Coverage *changed,
                        int strip) {
  const Genome *parent = population->parent;
  const Coverage *old = &population->coverages[change->slot];
  switch (change->kind) {
  case CHANGE_NONE:
    return strip_box(strip, 0, parent->height);
  case CHANGE_REMOVE:
    return rows_covered(old, strip);
  case CHANGE_SHAPE:
    return rows_between(
        old, changed, colours_are_equal(change->shape.colour, parent->shapes[change->slot].colour),
        strip);
  default:
    return rows_covered(changed, strip);
  }
}

static void paint(const Population *population, const Canvas *canvas, const Coverage *coverage,
                  Colour colour) {
  if (box_meets(rows_covered(coverage, canvas->box.left / STRIP_WIDTH), canvas->box))
    population->kernels->paint(canvas, coverage, colour);
}

static void rasterize(const Population *population, const Change *change, const Easel *easel,
                      const Canvas *canvas) {
  const int *slot = easel->neighbours.data, *end = slot + easel->neighbour_count;
  int gone = change_takes(change);
  // The parent's slots from this one on lie over the change's shape.
  int over = change->slot + (change->kind == CHANGE_REORDER && gone < change->slot);
  bool is_pending = change->shape.count > 0;
  population->kernels->fill(canvas, canvas->box, change->background);
  for (;; slot++) {
    if (is_pending && (slot == end || *slot >= over)) {
      paint(population, canvas, &easel->changed, change->shape.colour);
      is_pending = false;
    }
    if (slot == end)
      return;
    if (*slot != gone)
      paint(population, canvas, &population->coverages[*slot],
            population->parent->shapes[*slot].colour);
  }
}

static void find_neighbours(const Population *population, Box pixels, Easel *easel) {
  easel->neighbour_count = sieve_list(&population->sieve, view_grid(population->view, pixels),
                                      population->parent->count, &easel->neighbours);
}

// Readies the easel for a child, and returns the strips in which that may differ from its parent.
static Box prepare(const Population *population, const Change *change, Easel *easel) {
  const Genome *parent = population->parent;
  Box grid = population->breeding.canvas;
  if (change->shape.count > 0) {
    population->kernels->cover(&easel->changed, &change->shape, population->view, population->box);
    grid = shape_bounds(&change->shape);
  }
  if (change_takes(change) >= 0) {
    Box old = population->sieve.bounds[change_takes(change)];
    grid = change->shape.count > 0 ? box_unite(grid, old) : old;
  }
  if (change->kind == CHANGE_NONE && colours_are_equal(change->background, parent->background))
    return (Box){0};
  Box pixels = box_align_to_strips(view_pixels(population->view, grid));
  find_neighbours(population, pixels, easel);
  return pixels;
}

// Those of the strip that holds these rows, from its top.
static uint32_t *errors_in(const Population *population, Box rows) {
  return population->errors + (size_t)(rows.left / STRIP_WIDTH) * (size_t)population->box.bottom;
}

static uint64_t score_child(const Population *population, const Change *change, Easel *easel) {
  const Kernels *kernels = population->kernels;
  uint64_t score = population->score;
  Box pixels = prepare(population, change, easel);
  for (int strip = pixels.left / STRIP_WIDTH; strip < pixels.right / STRIP_WIDTH; strip++) {
    Canvas canvas = {rows_changed(population, change, &easel->changed, strip), easel->strip, NULL};
    if (box_is_empty(canvas.box))
      continue;
    rasterize(population, change, easel, &canvas);
    score += kernels->score(&canvas, &population->target, canvas.box);
    const uint32_t *errors = errors_in(population, canvas.box);
    for (int y = canvas.box.top; y < canvas.box.bottom; y++)
      score -= errors[y];
  }
  return score;
}

// Takes a child's errors in these rows of a strip for the parent's, and returns their sum.
static uint64_t redraw(Population *population, const Change *change, Box rows) {
  const Easel *easel = &population->easels[0];
  Canvas canvas = {rows, easel->strip, NULL};
  uint32_t *errors = errors_in(population, rows);
  uint64_t sum = 0;
  rasterize(population, change, easel, &canvas);
  for (int y = rows.top; y < rows.bottom; y++) {
    Box row = {rows.left, y, rows.right, y + 1};
    errors[y] = (uint32_t)population->kernels->score(&canvas, &population->target, row);
    sum += errors[y];
  }
  return sum;
}

static void adopt(Population *population, const Change *change) {
  Easel *easel = &population->easels[0];
  Genome *parent = population->parent;
  Box pixels = prepare(population, change, easel);
  for (int strip = pixels.left / STRIP_WIDTH; strip < pixels.right / STRIP_WIDTH; strip++) {
    Box rows = rows_changed(population, change, &easel->changed, strip);
    if (!box_is_empty(rows))
      redraw(population, change, rows);
  }
  Slots moved = change_slots(change, parent->count);
  change_rearrange(change, population->coverages, parent->count, sizeof(Coverage));
  if (change->shape.count > 0)
    coverage_copy(&population->coverages[change->slot], &easel->changed);
  genome_apply(parent, change);
  sieve_update(&population->sieve, parent->shapes, parent->count, moved.first, moved.end);
}

void population_generation(Population *population, uint64_t generation) {
  Parent parent = genome_as_parent(population->parent);
#pragma omp parallel for schedule(dynamic) num_threads(crew_threads(&population->crew))
  for (int child = 0; child < population->size; child++) {
    Change *change = &population->changes[child];
    *change =
        portion_change(&population->portion, &population->breeding, parent, generation, child);
    population->scores[child] =
        score_child(population, change, &population->easels[omp_get_thread_num()]);
  }
  int best = children_select(population->scores, population->size);
  adopt(population, &population->changes[best]);
  population->score = population->scores[best];
  population->state->evaluations += (uint64_t)population->size - 1;
}

uint64_t population_score(const Population *population) { return population->score; }

static void draw_parent(Population *population) {
  const Genome *parent = population->parent;
  Easel *easel = &population->easels[0];
  for (int slot = 0; slot < parent->count; slot++)
    population->kernels->cover(&population->coverages[slot], &parent->shapes[slot],
                               population->view, population->box);
  sieve_update(&population->sieve, parent->shapes, parent->count, 0, parent->count);
  Change none = {.kind = CHANGE_NONE, .background = parent->background};
  population->score = 0;
  for (int strip = 0; strip < population->box.right / STRIP_WIDTH; strip++) {
    Box rows = strip_box(strip, 0, parent->height);
    find_neighbours(population, rows, easel);
    population->score += redraw(population, &none, rows);
  }
}

void population_assign(Population *population, const Genome *genome, Portion portion) {
  genome_copy(population->parent, genome);
  population->portion = portion;
  draw_parent(population);
}

Population *population_create(const Problem *problem, Snapshot *state, int threads) {
  const Kernels *kernels = kernels_for(vector_level(), problem->transparent);
  Genome *parent = &state->current;
  Box box = box_align_to_strips(box_of_size(parent->width, parent->height));
  size_t pixel_size = (size_t)kernels->channels * sizeof(Lanes);
  int size = 1 + (problem->options.population ? problem->options.population : CPU_CHILDREN);
  Population *population = memory_allocate(1, sizeof *population);
  *population = (Population){
      .kernels = kernels,
      .breeding = problem_breeding(problem),
      .state = state,
      .parent = parent,
      .view = genome_view(parent, parent->width, parent->height),
      .target = problem_target(problem, 0),
      .box = box,
      .errors = memory_allocate(box_strip_rows(box), sizeof(uint32_t)),
      .coverages = memory_allocate((size_t)problem->options.shapes + 1, sizeof(Coverage)),
      .sieve = sieve_create(problem_breeding(problem).canvas, problem->options.shapes),
      .size = size,
      .changes = memory_allocate((size_t)size, sizeof(Change)),
      .scores = memory_allocate((size_t)size, sizeof(uint64_t)),
      .crew = crew_create(min_int(threads, divide_up(size, 4))),
      .easels = memory_allocate_aligned((size_t)threads, sizeof(Easel))};
  for (int thread = 0; thread < population->crew.most; thread++)
    population->easels[thread] =
        (Easel){.strip = memory_allocate_aligned((size_t)parent->height, pixel_size)};
  draw_parent(population);
  return population;
}

void population_destroy(Population *population) {
  if (!population)
    return;
  for (int thread = 0; thread < population->crew.most; thread++) {
    coverage_destroy(&population->easels[thread].changed);
    buffer_release(&population->easels[thread].neighbours);
    free(population->easels[thread].strip);
  }
  for (int slot = 0; slot < population->breeding.most_shapes; slot++)
    coverage_destroy(&population->coverages[slot]);
  sieve_destroy(&population->sieve);
  target_destroy(&population->target);
  free(population->errors);
  free(population->coverages);
  free(population->changes);
  free(population->scores);
  free(population->easels);
  free(population);
}
