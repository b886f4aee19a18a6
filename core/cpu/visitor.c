#include "core/cpu/visitor.h"

float visitor_refit(const Visit *visit, Shape *shape, const Coverage *coverage) {
  Moments moments = visit->kernels->measure(visit->canvas, coverage);
  return visit_refit(&moments, visit->rules, visit->view, shape);
}

// Takes the candidate, refitted with its true coverage, if its gain passes `bar`.
static void consider(Visitor *visitor, const Visit *visit, Shape candidate, float bar, Shape *shape,
                     Coverage *coverage) {
  visit->kernels->cover(&visitor->trial, &candidate, visit->view, visit->window.pixels);
  visitor_refit(visit, &candidate, &visitor->trial);
  visitor->evaluations++;
  if (candidate.gain > bar) {
    *shape = candidate;
    coverage_copy(coverage, &visitor->trial);
  }
}

static void anneal(Visitor *visitor, Visit *visit, float reach, Shape *shape, Coverage *coverage) {
  visitor->table.view = visit->view;
  visitor->table.window = visit->window;
  visit->kernels->tabulate(&visitor->table, visit->canvas, shape->colour);
  Chain chain = chain_for(shape, visit->view, visit->temperature, reach, visit->random);
  Shape candidate = *shape;
  if (visit->kernels->anneal(&visitor->table, visit->rules, &chain, &candidate))
    consider(visitor, visit, candidate, visit_bar(shape, visit->temperature), shape, coverage);
  visit->random = chain.random;
  visitor->evaluations += tries_per_table(shape);
}

float visitor_revise(Visitor *visitor, Visit *visit, Shape *shape, Coverage *coverage) {
  float old_gain = visitor_refit(visit, shape, coverage);
  anneal(visitor, visit, visit_reach(shape, visit->view), shape, coverage);
  return old_gain;
}

void visitor_create(Visitor *visitor, Visit *visit, Cradle cradle, Shape *shape,
                    Coverage *coverage) {
  for (int attempt = 0; attempt < BIRTH_TRIES; attempt++) {
    Shape candidate =
        cradle_candidate(cradle, attempt, &visit->random, visit->rules, visit->window.limits);
    if (attempt == 0 || shape_is_valid(&candidate, visit->rules, visit->window.limits))
      consider(visitor, visit, candidate, attempt == 0 ? -INFINITY : shape->gain, shape, coverage);
  }
  for (int table = 0; table < BIRTH_TABLES; table++)
    anneal(visitor, visit, cradle_reach(cradle), shape, coverage);
}

void visitor_destroy(Visitor *visitor) {
  buffer_release(&visitor->table.cells);
  coverage_destroy(&visitor->trial);
}
