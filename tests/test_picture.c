#include "tests/fixtures.h"

TEST(shrinking_weighs_each_pixel_by_its_area) {
  Colour pixels[] = {{90, 0, 0, 255}, {0, 90, 0, 255}, {0, 0, 90, 255}};
  const Colour expected[] = {{60, 30, 0, 255}, {0, 30, 60, 255}};
  Picture row = picture_resize(&(Picture){3, 1, pixels}, (Size){2, 1});
  Picture column = picture_resize(&(Picture){1, 3, pixels}, (Size){1, 2});
  assert_memory_equal(row.pixels, expected, sizeof expected);
  assert_memory_equal(column.pixels, expected, sizeof expected);
  picture_destroy(&row);
  picture_destroy(&column);
}

TEST(any_size_keeps_the_mean_and_stays_opaque) {
  Picture picture = fixture_picture(1, 97, 61, false);
  for (int side = 1; side < 130; side += 7) {
    Picture resized = picture_resize(&picture, size_with_long_side(97, 61, side));
    assert_int_equal(resized.width, side);
    assert_near(picture_mean(&resized).green, picture_mean(&picture).green, 1);
    assert_true(picture_is_opaque(&resized));
    picture_destroy(&resized);
  }
  picture_destroy(&picture);
}

TEST(flattening_shows_the_background_through_alpha) {
  Colour pixels[] = {{255, 255, 255, 0}, {200, 100, 0, 51}};
  const Colour expected[] = {{0, 0, 250, 255}, {40, 20, 200, 255}};
  Picture picture = {2, 1, pixels};
  picture_premultiply(&picture);
  picture_flatten(&picture, (Colour){0, 0, 250, 255});
  assert_memory_equal(pixels, expected, sizeof expected);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(shrinking_weighs_each_pixel_by_its_area),
      cmocka_unit_test(any_size_keeps_the_mean_and_stays_opaque),
      cmocka_unit_test(flattening_shows_the_background_through_alpha),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
