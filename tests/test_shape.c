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
  assert_true(shape_is_valid(&concave, &any_angle));
  for (size_t index = 0; index < sizeof invalid / sizeof invalid[0]; index++)
    assert_false(shape_is_valid(&invalid[index], &any_angle));
}

TEST(the_least_angle_is_kept) {
  const Shape twenty_degrees = {.count = 3, .points = {{0, 0}, {1000, 0}, {1000, 364}}};
  assert_true(shape_is_valid(&twenty_degrees, &(ShapeRules){.sharpest_cosine = cosf(0.34f)}));
  assert_false(shape_is_valid(&twenty_degrees, &(ShapeRules){.sharpest_cosine = cosf(0.36f)}));
}

TEST(every_cradle_holds_a_valid_shape_within_its_window) {
  Random random = fixture_random(1);
  for (int trial = 0; trial < 20000; trial++) {
    Roll size = random_roll(&random), place = random_roll(&random);
    Picture target = {1 + random_below(size.a, 40), 1 + random_below(size.b, 40), NULL};
    View view = view_of(target.width, target.height, divide_up(target.width, 1 + trial % 3),
                        divide_up(target.height, 1 + trial % 3));
    ShapeRules rules =
        problem_rules(&target, &(SearchOptions){.kind = SHAPE_POLYGON,
                                                .vertices = 3 + random_below(size.c, 10),
                                                .least_angle = MAX_LEAST_ANGLE});
    Point pixel = {random_below(place.a, view.width), random_below(place.b, view.height)};
    Cradle cradle = cradle_at(pixel, view, 1 + random_below(size.d, 500), place.c);
    Window window = window_of_cradle(cradle, view, &rules);
    Shape shape = cradle_candidate(cradle, 0, &random, &rules, window.limits);
    assert_true(shape_is_valid(&shape, &rules));
    Box reachable = view_pixels(view, window.limits);
    Box united = box_unite(reachable, window.pixels);
    assert_memory_equal(&united, &window.pixels, sizeof(Box));
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(shapes_must_be_simple_clockwise_and_thicker_than_a_hair),
      cmocka_unit_test(the_least_angle_is_kept),
      cmocka_unit_test(every_cradle_holds_a_valid_shape_within_its_window),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
