// Every vector level against the baseline, on the same random input.
#include <stdlib.h>

#include "core/cpu/stack.h"
#include "core/raster.h"
#include "tests/fixtures.h"

enum { WIDTH = 75, HEIGHT = 50, SHAPES = 20 };

// What each kernel makes of one scene.
typedef struct {
  Picture picture;
  uint64_t score;
  double error;
  Tally measured[SHAPES], looked_up[SHAPES];
  float before[SHAPES], annealed[SHAPES];
} Results;

static void visit(const Stack *stack, int index, Table *table, Results *results) {
  const Kernels *kernels = stack->kernels;
  const ShapeRules *rules = &stack->problem->rules;
  Shape shape = stack->genome->shapes[index];
  Moments moments = kernels->measure(&stack->level.canvas, &stack->layers[index].coverage);
  results->measured[index] = moments_tally(&moments, shape.colour);
  table->window = window_of_shape(&shape, table->view, rules);
  kernels->tabulate(table, &stack->level.canvas, shape.colour);
  results->looked_up[index] = kernels->look_up(table, &shape);
  results->before[index] = promised_gain(results->looked_up[index], rules);
  kernels->anneal(table, rules, &(Chain){.reach = 20, .random = fixture_random(index)}, &shape);
  assert_true(polygon_is_valid(&shape, rules));
  results->annealed[index] = promised_gain(kernels->look_up(table, &shape), rules);
}

static Results results_at(VectorLevel level, int seed) {
  assert_int_equal(setenv("VITRAL_VECTOR", vector_level_name(level), 1), 0);
  Picture target = fixture_picture(seed, WIDTH, HEIGHT, seed & 1);
  Problem problem = problem_create(&target, NULL, &(SearchOptions){.shapes = SHAPES});
  Genome genome = fixture_genome(seed, WIDTH, HEIGHT, SHAPES, seed & 1);
  Stack stack = stack_create(&problem, &genome, 1);
  assert_ptr_equal(stack.kernels, kernels_for(level, seed & 1));
  stack_select_level(&stack, 0);
  Results results = {.picture = raster_draw(&genome, (Size){WIDTH, HEIGHT}, 1),
                     .score = raster_score(&genome, &stack.level.target, 1)};
  assert_int_equal(results.score, picture_score(&results.picture, &target, NULL));
  stack_descend(&stack);
  Table table = {.view = stack.level.view};
  for (int index = 0; index < SHAPES; index++) {
    stack_lift(&stack, index);
    visit(&stack, index, &table, &results);
    stack_paint(&stack, index);
  }
  results.error = stack_error(&stack);
  buffer_release(&table.cells);
  stack_destroy(&stack);
  genome_destroy(&genome);
  picture_destroy(&target);
  unsetenv("VITRAL_VECTOR");
  return results;
}

static void assert_tallies_agree(Tally tally, Tally plain) {
  assert_near(tally.benefit, plain.benefit, 1e-3 * plain.cost + 10);
  assert_near(tally.cost, plain.cost, 1e-3 * plain.cost + 10);
}

static void assert_results_agree(const Results *results, const Results *plain) {
  assert_in_range(pictures_differ_by(&results->picture, &plain->picture), 0, 1);
  assert_near(results->score, plain->score, 1e-4 * (double)plain->score);
  assert_near(results->error, plain->error, 1e-4 * plain->error);
  double risen = 0, plain_risen = 0;
  for (int index = 0; index < SHAPES; index++) {
    assert_tallies_agree(results->measured[index], plain->measured[index]);
    assert_tallies_agree(results->looked_up[index], plain->looked_up[index]);
    risen += results->annealed[index] - results->before[index];
    plain_risen += plain->annealed[index] - plain->before[index];
  }
  // A last bit can tip one choice, and the chains part there.
  assert_true(plain_risen > 0);
  assert_near(risen, plain_risen, 0.05 * plain_risen);
}

static void compare_with_baseline(VectorLevel level) {
  if (vector_level() < level) {
    print_message("this processor lacks that vector level\n");
    skip();
  }
  for (int seed = 0; seed < 8; seed++) {
    Results plain = results_at(VECTOR_BASELINE, seed), results = results_at(level, seed);
    assert_results_agree(&results, &plain);
    picture_destroy(&results.picture);
    picture_destroy(&plain.picture);
  }
}

TEST(avx2_agrees_with_the_baseline) { compare_with_baseline(VECTOR_AVX2); }
TEST(avx512_agrees_with_the_baseline) { compare_with_baseline(VECTOR_AVX512); }

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(avx2_agrees_with_the_baseline),
      cmocka_unit_test(avx512_agrees_with_the_baseline),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
