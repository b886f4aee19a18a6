#include "core/sieve_host.h"
#include "tests/fixtures.h"

static void assert_finds_what_a_scan_does(const Sieve *sieve, const Genome *genome, Box box) {
  Buffer slots = {0};
  int found = sieve_list(sieve, box, genome->count, &slots), expected = 0;
  for (int slot = 0; slot < genome->count; slot++)
    if (box_meets(shape_bounds(&genome->shapes[slot]), box)) {
      assert_true(expected < found);
      assert_int_equal(((int *)slots.data)[expected++], slot);
    }
  assert_int_equal(found, expected);
  buffer_release(&slots);
}

TEST(a_sieve_finds_the_shapes_that_meet_a_box_through_any_changes) {
  enum { SHAPES = 70 };
  for (int seed = 0; seed < 6; seed++) {
    Picture picture = {9 << seed, 300 >> seed, NULL};
    Genome genome =
        fixture_genome_of(ALL_KINDS, seed, picture.width, picture.height, SHAPES, false);
    Breeding breeding = problem_breeding(&(Problem){
        .target = &picture,
        .options.shapes = SHAPES,
        .rules = problem_rules(&picture, &(SearchOptions){.kinds = ALL_KINDS, .vertices = 5})});
    Sieve sieve = sieve_create(breeding.canvas, SHAPES);
    sieve_update(&sieve, genome.shapes, genome.count, 0, genome.count);
    Random random = fixture_random(seed);
    for (uint64_t generation = 0; generation < 1000; generation++) {
      Change change = change_for_child(&breeding, genome_as_parent(&genome), generation, 1);
      Slots moved = change_slots(&change, genome.count);
      genome_apply(&genome, &change);
      sieve_update(&sieve, genome.shapes, genome.count, moved.first, moved.end);
      Shape probe = fixture_shape(&random, ALL_KINDS, picture.width, picture.height);
      assert_finds_what_a_scan_does(&sieve, &genome, shape_bounds(&probe));
    }
    sieve_destroy(&sieve);
    genome_destroy(&genome);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_sieve_finds_the_shapes_that_meet_a_box_through_any_changes),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
