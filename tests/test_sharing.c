// How vitral-mpi shares a search out, as far as that needs no MPI.
#include "tests/fixtures.h"

#include "app/mpi/balance.h"
#include "app/mpi/edits.h"
#include "app/mpi/seat.h"
#include "app/mpi/territories.h"
#include "app/run/engines.h"
#include "core/cpu/engine.h"

enum { WIDTH = 200, HEIGHT = 120, SHAPES = 60, RANKS = 5, SIDE = 4000, LOADS = 3000 };

static Portion half(bool is_left, int shapes) {
  int middle = WIDTH * SUBPIXELS / 2;
  Box territory = {is_left ? -SIDE : middle, -SIDE, is_left ? middle : SIDE, SIDE};
  return (Portion){true, is_left, territory, .shapes = shapes};
}

// With room for SHAPES.
static Genome roomy_copy(const Genome *genome) {
  Genome copy = genome_create(WIDTH, HEIGHT, genome->background, SHAPES);
  genome_copy(&copy, genome);
  return copy;
}

// Takes every change that random mutation offers within the portion.
static Genome changed_within(const Genome *genome, Portion portion, uint32_t seed) {
  Picture picture = {WIDTH, HEIGHT, NULL};
  Breeding breeding = {problem_rules(&picture, &(SearchOptions){0}),
                       box_of_size(WIDTH * SUBPIXELS, HEIGHT * SUBPIXELS), SHAPES, true, seed};
  Genome changed = roomy_copy(genome);
  for (uint64_t generation = 0; generation < 100; generation++) {
    Change change = portion_change(&portion, &breeding, genome_as_parent(&changed), generation, 1);
    genome_apply(&changed, &change);
  }
  return changed;
}

static bool has_shape(const Genome *genome, const Shape *shape) {
  bool found = false;
  for (int slot = 0; slot < genome->count; slot++)
    found |= shapes_are_identical(&genome->shapes[slot], shape);
  return found;
}

static void check_merge(int seed) {
  Genome before = fixture_genome(seed, WIDTH, HEIGHT, SHAPES - 20, false), after[2];
  Parcel edits[2] = {{0}};
  for (int side = 0; side < 2; side++) {
    Portion portion = half(side == 0, SHAPES - 10);
    after[side] = changed_within(&before, portion, (uint32_t)(2 * seed + side));
    edits_describe(&edits[side], &before, &after[side], &portion);
    Genome alone = roomy_copy(&before);
    Parcel reading = edits[side];
    edits_apply(&alone, &reading, 1);
    assert_genomes_equal(&alone, &after[side]);
    genome_destroy(&alone);
  }
  Genome merged = roomy_copy(&before);
  edits_apply(&merged, edits, 2);
  assert_int_equal(merged.count, after[0].count + after[1].count - before.count);
  for (int side = 0; side < 2; side++) {
    for (const Shape *shape = after[side].shapes; shape < after[side].shapes + after[side].count;
         shape++)
      assert_true(has_shape(&merged, shape) || has_shape(&before, shape));
    genome_destroy(&after[side]);
    parcel_destroy(&edits[side]);
  }
  genome_destroy(&merged);
  genome_destroy(&before);
}

TEST(the_edits_of_two_portions_merge) {
  for (int seed = 0; seed < 40; seed++)
    check_merge(seed);
}

TEST(only_what_changed_is_sent) {
  Genome before = fixture_genome(1, WIDTH, HEIGHT, SHAPES, false), after = roomy_copy(&before);
  Parcel edits = {0};
  edits_describe(&edits, &before, &after, &(Portion){0});
  assert_int_equal(edits.size, 0);
  after.shapes[7].points[1].x++;
  edits_describe(&edits, &before, &after, &(Portion){0});
  assert_in_range(edits.size, 1, 16);
  parcel_destroy(&edits);
  genome_destroy(&after);
  genome_destroy(&before);
}

static double cost_within(const Load *loads, Box territory) {
  double cost = 0;
  for (const Load *load = loads; load < loads + LOADS; load++) {
    Point at = load->centre;
    cost += box_holds(territory, (Box){at.x, at.y, at.x + 1, at.y + 1}) ? load->cost : 0;
  }
  return cost;
}

TEST(territories_tile_the_canvas_by_cost_and_move) {
  static Load loads[LOADS];
  Random random = fixture_random(1);
  for (Load *load = loads; load < loads + LOADS; load++) {
    Roll roll = random_roll(&random);
    int x = random_below(roll.a, SIDE);
    *load = (Load){{x, random_below(roll.b, x + 1)}, x < SIDE / 2 ? 3 : 1};
  }
  double total = cost_within(loads, box_of_size(SIDE, SIDE));
  Box last = {0};
  for (int round = 0; round < 8; round++) {
    Claim claims[RANKS];
    for (int rank = 0; rank < RANKS; rank++)
      claims[rank] = (Claim){rank, .share = (rank + 1) / 15.0};
    territories_cut(box_of_size(SIDE, SIDE), loads, LOADS, claims, RANKS, &random);
    double sum = 0;
    for (const Claim *claim = claims; claim < claims + RANKS; claim++) {
      assert_near(cost_within(loads, claim->territory) / total, claim->share, 0.005);
      sum += cost_within(loads, claim->territory);
    }
    assert_near(sum, total, 0);
    assert_memory_not_equal(&claims[0].territory, &last, sizeof last);
    last = claims[0].territory;
  }
}

// The mean time of a round, where the first rank takes 1 alone.
static double simulate(double second_speed, double second_overhead) {
  enum { ROUNDS = 5000 };
  Balance balance = balance_create(2);
  double shares[2], total = 0;
  for (int round = 0; round < ROUNDS; round++) {
    balance_deal(&balance, 2, shares);
    double seconds[] = {shares[0], shares[1] > 0 ? second_overhead + shares[1] / second_speed : 0};
    balance_record(&balance, shares, seconds);
    total += fmax(seconds[0], seconds[1]);
  }
  balance_destroy(&balance);
  return total / ROUNDS;
}

TEST(a_slow_rank_does_not_hold_up_a_fast_one) {
  assert_near(simulate(1, 0), 0.5, 0.001);
  assert_near(simulate(0.25, 0), 0.8, 0.005);
  assert_near(simulate(20, 0), 1.0 / 21, 0.005);
  assert_near(simulate(0.1, 5), 1, 0.05);
}

static bool probe_two_gpus_and_software(Resources resources, Device *device, Error *error) {
  device->is_software = resources.device == 2;
  return resources.device <= 2 || fail(error, "no such device");
}

TEST(ranks_on_one_host_take_its_gpus_in_turn) {
  EngineType type = {.probe = probe_two_gpus_and_software};
  for (int turn = 0; turn < 5; turn++) {
    assert_int_equal(seat_device(&type, (Resources){0}, turn), turn % 2);
    assert_int_equal(seat_device(&type, (Resources){.device = 1}, turn), 1);
  }
}

TEST(a_rank_on_the_cpu_takes_no_gpus_turn) {
  Roster roster = {2, {0, 0}};
  while (engine_type(++roster.engines[0]) != &cpu_engine)
    continue;
  Place place = {.rank = 7, .elders = (int[]){4, 5, 6}, .elder_count = 3, .rivals = 4096};
  Seat seat = seat_for(&place, &roster, (Resources){0});
  assert_int_equal(seat.engine, 0);
  assert_int_equal(seat.resources.device, 1);
  assert_int_equal(seat.resources.threads, 1);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_edits_of_two_portions_merge),
      cmocka_unit_test(only_what_changed_is_sent),
      cmocka_unit_test(territories_tile_the_canvas_by_cost_and_move),
      cmocka_unit_test(a_slow_rank_does_not_hold_up_a_fast_one),
      cmocka_unit_test(ranks_on_one_host_take_its_gpus_in_turn),
      cmocka_unit_test(a_rank_on_the_cpu_takes_no_gpus_turn),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
