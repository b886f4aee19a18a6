#include "app/placeholder/glyph.h"

#include "core/figure.h"

static const float DEGREE = HALF_TURN / 180;

GlyphLayout glyph_layout(ShapeKind kind) {
  Traits traits = kind_traits(kind);
  if (traits.form == FORM_POLYGON)
    return LAYOUT_CORNERS;
  if (traits.form == FORM_DISC)
    return LAYOUT_RADII;
  return traits.stance == STANCE_UPRIGHT ? LAYOUT_SIDES : LAYOUT_SPINE;
}

static void add_place(Glyph *glyph, Spot place, Spot scale) {
  glyph->numbers[glyph->count++] = round_to_int(place.x * scale.x);
  glyph->numbers[glyph->count++] = round_to_int(place.y * scale.y);
}

static void add_length(Glyph *glyph, float length, Spot scale) {
  glyph->numbers[glyph->count++] = max_int(1, round_to_int(length * (scale.x + scale.y) / 2));
}

static void add_radii(Glyph *glyph, Frame frame, Spot scale) {
  Stance stance = kind_traits(glyph->kind).stance;
  add_place(glyph, frame.centre, scale);
  add_length(glyph, spot_length(frame.along), scale);
  if (stance != STANCE_REGULAR)
    add_length(glyph, spot_length(frame.across), scale);
  if (stance == STANCE_FREE)
    glyph->numbers[glyph->count++] = ((int)lround(frame_degrees(frame)) + 180) % 180;
}

static void add_ends(Glyph *glyph, Frame frame, Spot scale) {
  bool is_upright = glyph_layout(glyph->kind) == LAYOUT_SIDES;
  Spot reach = is_upright ? spot_plus(frame.along, frame.across) : frame.along;
  add_place(glyph, spot_minus(frame.centre, reach), scale);
  add_place(glyph, spot_plus(frame.centre, reach), scale);
}

Glyph glyph_of(const Shape *shape, Spot scale) {
  Glyph glyph = {.kind = shape->kind, .colour = shape->colour};
  if (shape_form(shape) == FORM_DISC)
    add_radii(&glyph, figure_frame(shape), scale);
  else if (shape_form(shape) == FORM_BOX)
    add_ends(&glyph, figure_frame(shape), scale);
  else
    for (int point = 0; point < shape->count; point++)
      add_place(&glyph, spot_of(shape->points[point]), scale);
  if (glyph_layout(shape->kind) == LAYOUT_SPINE)
    add_length(&glyph, (float)shape->breadth, scale);
  return glyph;
}

// A negative radius becomes one of 0, which no valid shape has.
static void set_radii(Shape *shape, const Glyph *glyph) {
  float along = (float)(glyph->numbers[2] * STEPS_PER_UNIT);
  float across = glyph->count > 3 ? (float)(glyph->numbers[3] * STEPS_PER_UNIT) : along;
  float angle = glyph->count > 4 ? (float)glyph->numbers[4] * DEGREE : 0;
  figure_set_frame(shape, shape->points[0],
                   spot_times(spot_at(cosf(angle), sinf(angle)), max_float(along, 0)), across);
}

static void set_ends(Shape *shape) {
  Spot start = spot_of(shape->points[0]), end = spot_of(shape->points[1]);
  Spot reach = spot_times(spot_minus(end, start), 0.5F);
  bool is_upright = glyph_layout(shape->kind) == LAYOUT_SIDES;
  figure_set_frame(shape, spot_rounded(spot_plus(start, reach)),
                   is_upright ? spot_at(max_float(reach.x, 0), 0) : reach,
                   is_upright ? reach.y : (float)shape->breadth / 2);
}

Shape glyph_shape(const Glyph *glyph) {
  Shape shape = {.colour = glyph->colour, .kind = glyph->kind};
  for (const int *x = glyph->numbers; x + 1 < glyph->numbers + glyph->count; x += 2)
    shape.points[shape.count++] = (Point){x[0] * STEPS_PER_UNIT, x[1] * STEPS_PER_UNIT};
  if (glyph_layout(glyph->kind) == LAYOUT_SPINE)
    shape.breadth = glyph->numbers[glyph->count - 1] * STEPS_PER_UNIT;
  if (shape_form(&shape) == FORM_DISC) {
    shape.count = 2;
    set_radii(&shape, glyph);
  } else if (shape_form(&shape) == FORM_BOX) {
    set_ends(&shape);
  }
  return shape;
}
