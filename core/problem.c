#include "core/problem.h"

#include "core/poster.h"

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

// Opaque shapes could mimic a tint that the palette lacks only with cracks and hairlines, so they
// are not asked to. Strokes alone are: that is hatching.
static bool is_poster(const ShapeRules *rules) {
  return rules->palette && rules->least_opacity == 255 &&
         (rules->kinds & ~kinds_with_form(FORM_STROKE));
}

static Colour first_background(const Problem *problem) {
  return problem->evolves_background
             ? palette_nearest(problem->rules.palette, picture_mean(problem->target))
             : problem->options.background;
}

Picture problem_goal(const Problem *problem) {
  return is_poster(&problem->rules)
             ? poster_of(problem->target, problem->rules.palette, first_background(problem))
             : picture_copy(problem->target);
}

static Target shrunken_target(const Picture *goal, const Picture *all_weights, int halvings) {
  int long_side = (int)lround(max_int(goal->width, goal->height) * exp2(-0.5 * halvings));
  Size size = size_with_long_side(goal->width, goal->height, long_side);
  Picture picture = picture_resize(goal, size);
  Picture weights = all_weights ? picture_resize(all_weights, size) : (Picture){0};
  Target target = target_create(&picture, all_weights ? &weights : NULL);
  picture_destroy(&weights);
  picture_destroy(&picture);
  return target;
}

Target problem_target(const Problem *problem, int halvings) {
  Picture goal = problem_goal(problem);
  Target target = halvings == 0 ? target_create(&goal, problem->weights)
                                : shrunken_target(&goal, problem->weights, halvings);
  picture_destroy(&goal);
  return target;
}

View problem_view(const Problem *problem, const Target *target) {
  return view_of(problem->target->width, problem->target->height, target->width, target->height);
}

Genome problem_blank_genome(const Problem *problem) {
  const Picture *target = problem->target;
  return genome_create(target->width, target->height, first_background(problem),
                       problem->options.shapes);
}
