#include "core/problem.h"

ShapeRules problem_rules(const Picture *target, const SearchOptions *options) {
  Box canvas = box_of_size(target->width * SUBPIXELS, target->height * SUBPIXELS);
  // Even beside a single pixel there must be room for a valid shape.
  int overhang = max_int((int)(OVERHANG * (float)max_int(canvas.right, canvas.bottom)),
                         SHAPE_MAX_VERTICES * SUBPIXELS);
  return (ShapeRules){.vertices =
                          options->kind == SHAPE_POLYGON ? options->vertices : SHAPE_MIN_VERTICES,
                      .least_opacity = options->opacity ? options->opacity : LEAST_OPACITY,
                      .most_opacity = options->opacity ? options->opacity : 255,
                      .sharpest_cosine = (float)cos(options->least_angle * M_PI / 180),
                      .limits = box_grow(canvas, overhang)};
}

Problem problem_create(const Picture *target, const Picture *weights,
                       const SearchOptions *options) {
  bool transparent = !picture_is_opaque(target);
  return (Problem){.target = target,
                   .weights = weights,
                   .options = *options,
                   .rules = problem_rules(target, options),
                   .transparent = transparent,
                   .evolves_background = !transparent && options->background.alpha == 0};
}

Breeding problem_breeding(const Problem *problem) {
  const Picture *target = problem->target;
  return (Breeding){problem->rules,
                    box_of_size(target->width * SUBPIXELS, target->height * SUBPIXELS),
                    problem->options.shapes, problem->evolves_background, problem->options.seed};
}

Genome problem_blank_genome(const Problem *problem) {
  const Picture *target = problem->target;
  Colour background =
      problem->evolves_background ? picture_mean(target) : problem->options.background;
  return genome_create(target->width, target->height, background, problem->options.shapes);
}
