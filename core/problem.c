#include "core/problem.h"

ShapeRules problem_rules(const Picture *target, const SearchOptions *options) {
  ShapeRules rules = {.vertices = kinds_have(options->kinds, SHAPE_POLYGON) ? options->vertices
                                                                            : SHAPE_MIN_VERTICES,
                      .least_opacity = options->opacity ? options->opacity : LEAST_OPACITY,
                      .most_opacity = options->opacity ? options->opacity : 255,
                      .sharpest_cosine = (float)cos(options->least_angle * M_PI / 180),
                      .kinds = options->kinds ? options->kinds : kinds_of(SHAPE_TRIANGLE),
                      .strokes = options->strokes.least ? options->strokes : DEFAULT_STROKES,
                      .palette = options->palette.count ? &options->palette : NULL};
  Box canvas = box_of_size(target->width * SUBPIXELS, target->height * SUBPIXELS);
  // Even beside a single pixel there must be room for a valid shape.
  int overhang = max_int((int)(OVERHANG * (float)max_int(canvas.right, canvas.bottom)),
                         max_int(SHAPE_MAX_VERTICES * SUBPIXELS, rules_least_room(&rules)));
  rules.limits = box_grow(canvas, options->stays_inside ? 0 : overhang);
  return rules;
}

bool problem_check(const Problem *problem, Error *error) {
  Box limits = problem->rules.limits;
  int side = 2 * rules_least_room(&problem->rules);
  return min_int(box_width(limits), box_height(limits)) >= side ||
         fail(error,
              "these shapes need %d px each way to stay inside, and the working size is %dx%d",
              divide_up(side, SUBPIXELS), problem->target->width, problem->target->height);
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

Target problem_target(const Problem *problem, int halvings) {
  if (halvings == 0)
    return target_create(problem->target, problem->weights);
  int width = problem->target->width, height = problem->target->height;
  Size size = size_with_long_side(width, height,
                                  (int)lround(max_int(width, height) * exp2(-0.5 * halvings)));
  Picture picture = picture_resize(problem->target, size);
  Picture weights = problem->weights ? picture_resize(problem->weights, size) : (Picture){0};
  Target target = target_create(&picture, problem->weights ? &weights : NULL);
  picture_destroy(&weights);
  picture_destroy(&picture);
  return target;
}

View problem_view(const Problem *problem, const Target *target) {
  return view_of(problem->target->width, problem->target->height, target->width, target->height);
}

Genome problem_blank_genome(const Problem *problem) {
  const Picture *target = problem->target;
  Colour background = problem->evolves_background
                          ? palette_nearest(problem->rules.palette, picture_mean(target))
                          : problem->options.background;
  return genome_create(target->width, target->height, background, problem->options.shapes);
}
