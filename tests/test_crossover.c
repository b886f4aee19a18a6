#include <stdlib.h>

#include "app/profile/profile.h"
#include "tests/fixtures.h"

// The CPU makes 10 children a second throughout, and overheads halve the GPU's rate.
static void assert_verdict(const double *gpu_rates, bool whole, const char *expected) {
  Axis axis = {"size", "px", .values = {1, 2, 3, 4, 5}};
  for (int point = 0; point < AXIS_POINTS; point++) {
    axis.rates[point][ONE_THREAD] = (Rate){10, 10};
    axis.rates[point][FIRST_GPU_RUNNER] = (Rate){gpu_rates[point], gpu_rates[point] / 2};
  }
  char *verdict = crossover_verdict(&axis, FIRST_GPU_RUNNER, ONE_THREAD, whole);
  assert_string_equal(verdict, expected);
  free(verdict);
}

TEST(an_engine_overtakes_where_it_gets_ahead_for_good) {
  assert_verdict((const double[]){1, 11, 9, 15, 30}, false, "from 4 px");
  assert_verdict((const double[]){1, 11, 9, 15, 30}, true, "from 5 px");
  assert_verdict((const double[]){11, 11, 11, 11, 11}, false, "already at 1 px");
  assert_verdict((const double[]){11, 11, 11, 11, 11}, true, "never");
  assert_verdict((const double[]){30, 20, 11, 9, 0}, false, "only up to 3 px");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(an_engine_overtakes_where_it_gets_ahead_for_good)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
