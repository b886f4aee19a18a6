#include "core/brood_host.h"

#include <stdlib.h>

#include "core/sieve_host.h"

static void measure_bounds(Brood *brood) {
  sieve_update(&brood->sieve, brood->shapes, brood->lineage->count, 0, brood->lineage->count);
}

void brood_set_parent(Brood *brood, const Genome *genome) {
  brood->lineage->count = genome->count;
  brood->lineage->background = genome->background;
  memcpy(brood->shapes, genome->shapes, (size_t)genome->count * sizeof(Shape));
  measure_bounds(brood);
}

static void load(Brood *brood, const Snapshot *start) {
  const Genome *best = &start->best;
  *brood->lineage = (Lineage){.best_count = best->count,
                              .best_background = best->background,
                              .best_score = (uint64_t)start->best_score,
                              .evaluations = start->evaluations};
  memcpy(brood->best_shapes, best->shapes, (size_t)best->count * sizeof(Shape));
  brood_set_parent(brood, &start->current);
}

Brood brood_create(const Problem *problem, const Snapshot *start, int children) {
  const SearchOptions *options = &problem->options;
  bool guided = options->mutation == MUTATION_GUIDED;
  size_t shapes = (size_t)options->shapes;
  int size = guided ? BATCH_CHILDREN : 1 + (options->population ? options->population : children);
  int visits = guided ? divide_up(options->shapes, BATCHES) : 0;
  Brood brood = {.breeding = problem_breeding(problem),
                 .guided = guided,
                 .size = size,
                 .visits = visits,
                 .lineage = memory_allocate(1, sizeof(Lineage)),
                 .shapes = memory_allocate(shapes, sizeof(Shape)),
                 .next_shapes = memory_allocate(shapes, sizeof(Shape)),
                 .best_shapes = memory_allocate(shapes, sizeof(Shape)),
                 .sieve = sieve_create(problem_breeding(problem).canvas, options->shapes),
                 .changes = memory_allocate((size_t)size, sizeof(Change)),
                 .proposals = memory_allocate((size_t)visits + 1, sizeof(Proposal)),
                 .scores = memory_allocate((size_t)size, sizeof(uint64_t))};
  load(&brood, start);
  return brood;
}

void brood_destroy(Brood *brood) {
  free(brood->lineage);
  free(brood->shapes);
  free(brood->next_shapes);
  free(brood->best_shapes);
  sieve_destroy(&brood->sieve);
  free(brood->changes);
  free(brood->proposals);
  free(brood->scores);
  *brood = (Brood){0};
}

static Genome as_genome(const Brood *brood, Colour background, Shape *shapes, int count) {
  Size size = brood_canvas_size(brood);
  return (Genome){size.width, size.height, background, count, brood->breeding.most_shapes, shapes};
}

void brood_snapshot(const Brood *brood, Snapshot *snapshot) {
  const Lineage *lineage = brood->lineage;
  snapshot_copy(snapshot,
                &(Snapshot){as_genome(brood, lineage->background, brood->shapes, lineage->count),
                            as_genome(brood, lineage->best_background, brood->best_shapes,
                                      lineage->best_count),
                            (double)lineage->best_score, lineage->evaluations});
}

static int gather(const Brood *brood, int child, Shape *shapes) {
  int count = 0;
  for (int slot = 0; slot < brood_slots(brood); slot++) {
    const Shape *shape = brood_shape(brood, child, slot);
    if (shape)
      shapes[count++] = *shape;
  }
  return count;
}

void brood_child(const Brood *brood, int child, Genome *genome) {
  Genome gathered = as_genome(brood, brood_background(brood, child), brood->next_shapes,
                              gather(brood, child, brood->next_shapes));
  genome_copy(genome, &gathered);
}

static int select_proposals(Brood *brood, Step step) {
  Outlook outlooks[BATCH_CHILDREN] = {{0}};
  for (int index = 0; index <= brood->visits; index++) {
    brood->lineage->evaluations += brood->proposals[index].evaluations;
    for (int child = 1; child < BATCH_CHILDREN; child++)
      outlook_add(&outlooks[child], brood, index, child);
  }
  return batch_select(step, brood->scores, outlooks);
}

int brood_select(Brood *brood, Step step) {
  int winner =
      brood->guided ? select_proposals(brood, step) : children_select(brood->scores, brood->size);
  int count = gather(brood, winner, brood->next_shapes);
  if (brood_succeed(brood, step, winner, count))
    memcpy(brood->best_shapes, brood->next_shapes, (size_t)count * sizeof(Shape));
  brood_turn(brood);
  measure_bounds(brood);
  return winner;
}

Pyramid pyramid_create(const Problem *problem) {
  Pyramid pyramid = {0};
  for (bool enough = false; !enough; pyramid.count++) {
    Target target = problem_target(problem, pyramid.count);
    pyramid.targets[pyramid.count] = target;
    pyramid.views[pyramid.count] = problem_view(problem, &target);
    enough = problem->options.mutation == MUTATION_RANDOM || window_fits(target_box(&target));
  }
  return pyramid;
}

void pyramid_destroy(Pyramid *pyramid) {
  while (pyramid->count > 0)
    target_destroy(&pyramid->targets[--pyramid->count]);
}
