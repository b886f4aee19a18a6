#include "core/cpu/visitor.h"

static void refit(const Visit *visit, Shape *shape, const Coverage *coverage) {
  Moments moments = visit->kernels->measure(visit->canvas, coverage);
  moments_fit(&moments, visit->rules, shape);
  // Gains and temperatures are in working pixels, whatever the level.
  shape->gain *= view_pixel_area(visit->view);
}

// Takes the candidate, refitted with its true coverage, if its gain passes `bar`.
static void consider(Visitor *visitor, const Visit *visit, Shape candidate, float bar, Shape *shape,
                     Coverage *coverage) {
  visit->kernels->cover(&visitor->trial, &candidate, visit->view, visit->window.pixels);
  refit(visit, &candidate, &visitor->trial);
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
  Chain chain = {visit_temperature(visit->temperature, shape) / view_pixel_area(visit->view), reach,
                 visit->random};
  Shape candidate = *shape;
  if (visit->kernels->anneal(&visitor->table, visit->rules, &chain, &candidate))
    consider(visitor, visit, candidate, shape->gain - TOLERATED_LOSS * visit->temperature, shape,
             coverage);
  visit->random = chain.random;
  visitor->evaluations += visit_tries(shape);
}

void visitor_revise(Visitor *visitor, Visit *visit, Shape *shape, Coverage *coverage) {
  refit(visit, shape, coverage);
  anneal(visitor, visit, REACH_SHARE * visit_margin(shape_bounds(shape), visit->view), shape,
         coverage);
}

void visitor_create(Visitor *visitor, Visit *visit, Cradle cradle, Shape *shape,
                    Coverage *coverage) {
  Box limits = visit->window.limits;
  consider(visitor, visit, cradle_regular(cradle, &visit->random, visit->rules, limits), -INFINITY,
           shape, coverage);
  for (int attempt = 1; attempt < BIRTH_TRIES; attempt++) {
    Shape candidate = cradle_scatter(cradle, &visit->random, visit->rules, limits);
    if (shape_is_valid(&candidate, visit->rules))
      consider(visitor, visit, candidate, shape->gain, shape, coverage);
  }
  for (int table = 0; table < BIRTH_TABLES; table++)
    anneal(visitor, visit, BIRTH_REACH * cradle.radius, shape, coverage);
  shape->gain *= BIRTH_GRACE;
}

void visitor_destroy(Visitor *visitor) {
  buffer_release(&visitor->table.cells);
  coverage_destroy(&visitor->trial);
}
