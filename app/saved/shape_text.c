#include "app/saved/shape_text.h"

#include <inttypes.h>

#include "app/saved/fields.h"
#include "app/values/shape_values.h"

enum { SHAPE_TEXT_SIZE = 64 + SHAPE_MAX_VERTICES * 24 };

// The gain is kept as its bits, so that it comes back exactly.
typedef union {
  float value;
  uint32_t bits;
} Gain;

json_t *shape_to_json(const Shape *shape) {
  char text[SHAPE_TEXT_SIZE], *end = text;
  end += sprintf(end, "%08" PRIx32 " %08" PRIx32, colour_bits(shape->colour),
                 (Gain){shape->gain}.bits);
  for (int vertex = 0; vertex < shape->count; vertex++)
    end += sprintf(end, " %d,%d", shape->points[vertex].x, shape->points[vertex].y);
  if (shape->kind != SHAPE_TRIANGLE)
    sprintf(end, ";%d %s", shape->breadth, shape_kind_name((int)shape->kind));
  return json_string_nocheck(text);
}

static bool scan_coordinate(const char **text, char before, int least, int most, int32_t *value) {
  if (**text != before)
    return false;
  const char *digits = *text + 1;
  long number = strtol(digits, (char **)text, 10);
  *value = (int32_t)number;
  return *text > digits && number >= least && number <= most;
}

// A shape that names no kind is a triangle, or a polygon if the run has no triangles.
static bool scan_kind(const char *text, const ShapeRules *rules, Shape *shape) {
  int kind = kinds_have(rules->kinds, SHAPE_TRIANGLE) ? SHAPE_TRIANGLE : SHAPE_POLYGON;
  int widest = box_width(rules->limits) + box_height(rules->limits);
  if (*text && !(scan_coordinate(&text, ';', 0, widest, &shape->breadth) && *text == ' ' &&
                 parse_choice(text + 1, shape_kind_name, &kind, &(Error){0})))
    return false;
  shape->kind = (ShapeKind)kind;
  return kinds_have(rules->kinds, shape->kind);
}

static bool scan_shape(const char *text, const ShapeRules *rules, Shape *shape) {
  uint32_t colour = 0;
  Gain gain = {0};
  if (!scan_bits(&text, &colour) || *text++ != ' ' || !scan_bits(&text, &gain.bits))
    return false;
  *shape = (Shape){.colour = colour_of_bits(colour), .gain = gain.value};
  for (Box limits = rules->limits; *text == ' ' && shape->count < SHAPE_MAX_VERTICES;) {
    Point *point = &shape->points[shape->count++];
    if (!scan_coordinate(&text, ' ', limits.left, limits.right, &point->x) ||
        !scan_coordinate(&text, ',', limits.top, limits.bottom, &point->y))
      return false;
  }
  return scan_kind(text, rules, shape);
}

// Thickness, angles and bends are left out, since their floats may round otherwise on another
// engine.
static bool polygon_is_sound(const Shape *shape) {
  int64_t twice_area = 0;
  for (int vertex = 2; vertex < shape->count; vertex++)
    twice_area += turn(shape->points[0], shape->points[vertex - 1], shape->points[vertex]);
  return twice_area > 0 && shape_is_simple(shape) && shape->breadth == 0;
}

static bool figure_is_sound(const Shape *shape, const ShapeRules *rules) {
  Point first = shape->points[0], last = shape->points[shape->count - 1];
  if (distance_between(first, last) == 0 ||
      !box_holds(box_grow(rules->limits, 1), shape_bounds(shape)))
    return false;
  if (shape_form(shape) == FORM_STROKE)
    return shape->breadth >= rules->strokes.least && shape->breadth <= rules->strokes.most;
  Shape framed = shape_scaled(shape, spot_at(1, 1));
  return shape->breadth > 0 && framed.breadth == shape->breadth &&
         distance_between(framed.points[1], last) == 0;
}

static bool colour_is_sound(Colour colour, const ShapeRules *rules) {
  return colour.alpha >= rules->least_opacity && colour.alpha <= rules->most_opacity &&
         colours_are_equal(palette_nearest(rules->palette, colour), colour);
}

bool shape_from_json(const json_t *json, const Problem *problem, Shape *shape) {
  const ShapeRules *rules = &problem->rules;
  if (!json_is_string(json) || !scan_shape(json_string_value(json), rules, shape))
    return false;
  int points = rules_points(rules, shape->kind);
  bool may_lack_points =
      shape->kind == SHAPE_POLYGON && problem->options.mutation == MUTATION_RANDOM;
  return (may_lack_points ? shape->count <= points : shape->count == points) &&
         (shape_is_figure(shape) ? figure_is_sound(shape, rules) : polygon_is_sound(shape)) &&
         isfinite(shape->gain) && colour_is_sound(shape->colour, rules);
}
