#include "core/visit.h"
#include "tests/fixtures.h"

static const ShapeRules any_angle = {.sharpest_cosine = 1};

TEST(shapes_must_be_simple_clockwise_and_thicker_than_a_hair) {
  const Shape concave = {.count = 4, .points = {{0, 0}, {90, 0}, {30, 30}, {0, 90}}};
  const Shape invalid[] = {
      {.count = 3, .points = {{0, 0}, {0, 90}, {90, 0}}},
      {.count = 3, .points = {{0, 0}, {900, 0}, {450, 2}}},
      {.count = 4, .points = {{0, 0}, {300, 0}, {100, 120}, {130, 140}}},
      {.count = 5, .points = {{0, 0}, {90, 0}, {90, 90}, {40, 0}, {0, 90}}},
  };
  assert_true(polygon_is_valid(&concave, &any_angle));
  for (size_t index = 0; index < sizeof invalid / sizeof invalid[0]; index++)
    assert_false(polygon_is_valid(&invalid[index], &any_angle));
}

TEST(the_least_angle_is_kept) {
  const Shape twenty_degrees = {.count = 3, .points = {{0, 0}, {1000, 0}, {1000, 364}}};
  assert_true(polygon_is_valid(&twenty_degrees, &(ShapeRules){.sharpest_cosine = cosf(0.34f)}));
  assert_false(polygon_is_valid(&twenty_degrees, &(ShapeRules){.sharpest_cosine = cosf(0.36f)}));
}

TEST(a_stroke_may_not_fold_over_itself) {
  const ShapeRules rules = {.strokes = {4, 40}};
  Shape curve = {.count = 3, .points = {{0, 0}, {50, 250}, {100, 0}}, SHAPE_CURVE, 18};
  // At its apex this parabola has a radius of 10.
  assert_true(figure_is_valid(&curve, &rules));
  curve.breadth = 22;
  assert_false(figure_is_valid(&curve, &rules));
  curve.points[1] = (Point){150, 0};
  assert_false(figure_is_valid(&curve, &rules));
}

TEST(every_cradle_holds_a_valid_shape_within_its_window) {
  Random random = fixture_random(1);
  for (int trial = 0; trial < 100000; trial++) {
    Roll size = random_roll(&random), place = random_roll(&random);
    Picture target = {1 + random_below(size.a, 40), 1 + random_below(size.b, 40), NULL};
    View view = view_of(target.width, target.height, divide_up(target.width, 1 + trial % 3),
                        divide_up(target.height, 1 + trial % 3));
    int stroke = 1 + random_below(place.d, 40);
    SearchOptions options = {.kinds = kinds_of((ShapeKind)(trial / 3 % SHAPE_KINDS)),
                             .vertices = 3 + random_below(size.c, 10),
                             .least_angle = MAX_LEAST_ANGLE,
                             .strokes = {stroke, stroke << (place.d & 3)},
                             .stays_inside = place.d & 4};
    ShapeRules rules = problem_rules(&target, &options);
    if (!problem_check(&(Problem){.target = &target, .rules = rules}, &(Error){0}))
      continue;
    Point pixel = {random_below(place.a, view.width), random_below(place.b, view.height)};
    Cradle cradle = cradle_at(pixel, view, &rules, 1 + random_below(size.d, 500), place.c);
    Window window = window_of_cradle(cradle, view, &rules);
    Shape shape = cradle_candidate(cradle, 0, &random, &rules, window.limits);
    assert_true(shape_is_valid(&shape, &rules, window.limits));
    assert_true(box_holds(rules.limits, window.limits));
    assert_true(box_holds(window.pixels, view_pixels(view, window.limits)));
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(shapes_must_be_simple_clockwise_and_thicker_than_a_hair),
      cmocka_unit_test(the_least_angle_is_kept),
      cmocka_unit_test(a_stroke_may_not_fold_over_itself),
      cmocka_unit_test(every_cradle_holds_a_valid_shape_within_its_window),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
