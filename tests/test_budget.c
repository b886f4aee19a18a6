#include "app/run/budget.h"
#include "tests/fixtures.h"

// Spends a budget a generation at a time, and lists the lengths of its cycles.
static void assert_cycles(Budget budget, double seconds_each, const int *expected) {
  Pace pace = pace_start(budget);
  float last = 0;
  int length = 0;
  while (pace_progress(&pace) < 1) {
    float progress = phase_progress(pace_phase(&pace));
    if (progress < last) {
      assert_near(last, 1, 0);
      assert_int_equal(length, *expected++);
      length = 0;
    }
    last = progress;
    length++;
    pace_advance(&pace, 1, seconds_each);
  }
  assert_true(last > QUENCH_START);
  assert_int_equal(length, expected[0]);
  assert_int_equal(expected[1], 0);
}

TEST(a_fixed_budget_is_one_cycle_that_ends_cold) {
  assert_cycles((Budget){.generations = 100}, 1, (const int[]){100, 0});
  assert_cycles((Budget){.seconds = 50}, 0.5, (const int[]){100, 0});
  assert_cycles((Budget){.generations = 100, .seconds = 1000}, 1, (const int[]){100, 0});
  assert_cycles((Budget){.generations = 1000, .seconds = 100}, 1, (const int[]){100, 0});
}

TEST(an_error_to_reach_doubles_the_cycles_and_the_last_fits_the_rest) {
  assert_cycles((Budget){.generations = 100, .rmse = 1}, 1, (const int[]){4, 8, 16, 72, 0});
  assert_cycles((Budget){.seconds = 100, .rmse = 1}, 1, (const int[]){4, 8, 16, 72, 0});
}

TEST(strides_end_on_the_same_generations_however_they_are_cut) {
  Pace coarse = pace_start((Budget){.generations = 999, .rmse = 1}), fine = coarse;
  while (pace_progress(&coarse) < 1) {
    int stride = (int)pace_stride(&coarse);
    pace_advance(&coarse, stride, 1);
    for (; stride > 0; stride--) {
      assert_int_equal(pace_stride(&fine), stride);
      pace_advance(&fine, 1, 1);
    }
  }
  assert_int_equal(coarse.generation, 999);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_fixed_budget_is_one_cycle_that_ends_cold),
      cmocka_unit_test(an_error_to_reach_doubles_the_cycles_and_the_last_fits_the_rest),
      cmocka_unit_test(strides_end_on_the_same_generations_however_they_are_cut),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
