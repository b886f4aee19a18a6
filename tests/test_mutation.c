#include "core/cpu/population.h"
#include "core/raster.h"
#include "tests/fixtures.h"

static Genome numbered_genome(void) {
  Genome genome = genome_create(9, 9, (Colour){0}, 6);
  for (; genome.count < 5; genome.count++)
    genome.shapes[genome.count].colour.red = (uint8_t)('a' + genome.count);
  return genome;
}

TEST(a_change_edits_the_stack) {
  static const struct {
    ChangeKind kind;
    int slot, origin;
    const char *expected;
  } cases[] = {{CHANGE_NONE, 2, 0, "abcde"},    {CHANGE_SHAPE, 2, 0, "abXde"},
               {CHANGE_INSERT, 0, 0, "Xabcde"}, {CHANGE_INSERT, 5, 0, "abcdeX"},
               {CHANGE_REMOVE, 1, 0, "acde"},   {CHANGE_REORDER, 3, 1, "acdXe"},
               {CHANGE_REORDER, 0, 3, "Xabce"}, {CHANGE_REORDER, 2, 2, "abXde"}};
  for (size_t index = 0; index < sizeof cases / sizeof cases[0]; index++) {
    Genome genome = numbered_genome();
    genome_apply(&genome, &(Change){.kind = cases[index].kind,
                                    .slot = cases[index].slot,
                                    .origin = cases[index].origin,
                                    .shape.colour.red = 'X'});
    char order[8] = {0};
    for (int slot = 0; slot < genome.count; slot++)
      order[slot] = (char)genome.shapes[slot].colour.red;
    assert_string_equal(order, cases[index].expected);
    genome_destroy(&genome);
  }
}

TEST(the_best_child_wins_if_it_is_no_worse_and_ties_go_to_the_first) {
  assert_int_equal(children_select((const uint64_t[]){5, 6, 7}, 3), 0);
  assert_int_equal(children_select((const uint64_t[]){5, 6, 5, 5}, 4), 2);
  assert_int_equal(children_select((const uint64_t[]){5, 4, 3, 3}, 4), 2);
}

TEST(redrawing_what_changed_scores_as_drawing_it_all) {
  for (int seed = 0; seed < 4; seed++) {
    Picture picture = fixture_picture(seed, 70, 45, seed & 1), weights = fixture_weights(70, 45);
    SearchOptions options = {.shapes = 12,
                             .kinds = kinds_of(SHAPE_POLYGON),
                             .vertices = 7,
                             .population = 3,
                             .seed = (uint32_t)seed};
    Problem problem = problem_create(&picture, seed & 2 ? &weights : NULL, &options);
    Target target = target_create(&picture, problem.weights);
    Snapshot search = snapshot_blank(&problem);
    Population *population = population_create(&problem, &search, 1);
    for (uint64_t generation = 0; generation < 1000; generation++) {
      uint64_t before = population_score(population);
      population_generation(population, generation);
      assert_in_range(population_score(population), 0, before);
      assert_int_equal(population_score(population), raster_score(&search.current, &target, 1));
    }
    population_destroy(population);
    snapshot_destroy(&search);
    target_destroy(&target);
    picture_destroy(&weights);
    picture_destroy(&picture);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_change_edits_the_stack),
      cmocka_unit_test(the_best_child_wins_if_it_is_no_worse_and_ties_go_to_the_first),
      cmocka_unit_test(redrawing_what_changed_scores_as_drawing_it_all),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
