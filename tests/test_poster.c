#include "core/poster.h"
#include "tests/fixtures.h"

static const Colour BLACK = {0, 0, 0, 255}, WHITE = {255, 255, 255, 255};
static const Colour RED = {200, 60, 60, 255}, CLEAR = {0, 0, 0, 0};

static Colour grey(int level) {
  return (Colour){(uint8_t)level, (uint8_t)level, (uint8_t)level, 255};
}

static void assert_poster(const Palette *palette, Colour ground, Colour *row, const Colour *wanted,
                          int width) {
  Picture poster = poster_of(&(Picture){width, 1, row}, palette, ground);
  assert_memory_equal(poster.pixels, wanted, (size_t)width * sizeof *wanted);
  picture_destroy(&poster);
}

TEST(a_gradient_becomes_solid_inks) {
  Colour row[] = {grey(60), grey(90), grey(120), grey(150), grey(180)};
  assert_poster(&(Palette){1, {BLACK}}, WHITE, row, (Colour[]){BLACK, BLACK, BLACK, WHITE, WHITE},
                5);
}

TEST(a_sharp_edge_stays_smooth_and_gets_no_third_ink) {
  Colour row[] = {grey(20), grey(20), grey(100), grey(220), grey(220)};
  assert_poster(&(Palette){3, {BLACK, WHITE, RED}}, WHITE, row,
                (Colour[]){BLACK, BLACK, grey(102), WHITE, WHITE}, 5);
}

TEST(a_faint_shadow_is_left_to_a_transparent_ground) {
  Colour shadow = {0, 0, 0, 60}, row[] = {shadow, shadow, grey(30), grey(30)};
  assert_poster(&(Palette){1, {BLACK}}, CLEAR, row, (Colour[]){CLEAR, CLEAR, BLACK, BLACK}, 4);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_gradient_becomes_solid_inks),
      cmocka_unit_test(a_sharp_edge_stays_smooth_and_gets_no_third_ink),
      cmocka_unit_test(a_faint_shadow_is_left_to_a_transparent_ground),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
