// What every engine must do, with both mutation operators.
#include "core/cpu/engine.h"
#include "core/raster.h"
#include "tests/fixtures.h"

enum { WIDTH = 45, HEIGHT = 37, SHAPES = 12 };

typedef struct {
  const EngineType *type;
  MutationOperator mutation;
  int generations;
} Subject;

static SearchOptions options_for(const Subject *subject) {
  return (SearchOptions){
      .shapes = SHAPES, .mutation = subject->mutation, .population = 15, .seed = 7};
}

// Runs the generations from `from` to `to` on a new engine.
static void evolve(const Subject *subject, const Problem *problem, Snapshot *snapshot, int from,
                   int to, int threads) {
  Error error = {""};
  Engine *engine =
      subject->type->create(problem, snapshot, (Resources){.threads = threads}, &error);
  assert_string_equal(error.message, "");
  Phase phase = {(uint64_t)from, from, subject->generations};
  assert_true(subject->type->advance(engine, phase, to - from, &error));
  assert_true(subject->type->snapshot(engine, snapshot, &error));
  subject->type->destroy(engine);
}

static Snapshot evolved(const Subject *subject, const Problem *problem) {
  Snapshot snapshot = snapshot_blank(problem);
  evolve(subject, problem, &snapshot, 0, subject->generations, 1);
  return snapshot;
}

static double score_of(const Genome *genome, const Picture *picture, const Picture *weights) {
  Target target = target_create(picture, weights);
  uint64_t score = raster_score(genome, &target, 1);
  target_destroy(&target);
  return (double)score;
}

static void lowers_the_error_within_the_rules(void **state) {
  for (int transparent = 0; transparent < 2; transparent++) {
    Picture picture = fixture_picture(1, WIDTH, HEIGHT, transparent);
    SearchOptions options = options_for(*state);
    options.kind = SHAPE_POLYGON;
    options.vertices = 5;
    options.least_angle = 20;
    options.opacity = 150;
    Problem problem = problem_create(&picture, NULL, &options);
    Snapshot blank = snapshot_blank(&problem), result = evolved(*state, &problem);
    assert_true(score_of(&result.best, &picture, NULL) <
                0.5 * score_of(&blank.best, &picture, NULL));
    assert_in_range(result.best.count, SHAPES / 2, SHAPES);
    assert_int_equal(result.best.background.alpha, transparent ? 0 : 255);
    for (const Shape *shape = result.best.shapes; shape < result.best.shapes + result.best.count;
         shape++) {
      assert_true(shape_is_valid(shape, &problem.rules));
      assert_in_range(shape->count, 3, 5);
      assert_int_equal(shape->colour.alpha, 150);
    }
    snapshot_destroy(&result);
    snapshot_destroy(&blank);
    picture_destroy(&picture);
  }
}

static void repeats_itself_across_threads_and_restarts(void **state) {
  const Subject *subject = *state;
  Picture picture = fixture_picture(2, 2 * WIDTH, 2 * HEIGHT, false);
  SearchOptions options = options_for(subject);
  Problem problem = problem_create(&picture, NULL, &options);
  Snapshot whole = evolved(subject, &problem), pieces = snapshot_blank(&problem);
  for (int piece = 0; piece < 5; piece++)
    evolve(subject, &problem, &pieces, subject->generations * piece / 5,
           subject->generations * (piece + 1) / 5, 1 + piece);
  assert_genomes_equal(&whole.current, &pieces.current);
  assert_genomes_equal(&whole.best, &pieces.best);
  assert_int_equal(whole.evaluations, pieces.evaluations);
  snapshot_destroy(&pieces);
  snapshot_destroy(&whole);
  picture_destroy(&picture);
}

static void follows_the_weights(void **state) {
  Picture picture = fixture_picture(3, WIDTH, HEIGHT, false),
          weights = fixture_weights(WIDTH, HEIGHT);
  SearchOptions options = options_for(*state);
  Problem even = problem_create(&picture, NULL, &options);
  Problem weighted = problem_create(&picture, &weights, &options);
  Snapshot plain = evolved(*state, &even), focused = evolved(*state, &weighted);
  assert_true(score_of(&focused.best, &picture, &weights) <
              0.9 * score_of(&plain.best, &picture, &weights));
  snapshot_destroy(&focused);
  snapshot_destroy(&plain);
  picture_destroy(&weights);
  picture_destroy(&picture);
}

static int run_suite(Subject subject) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test_prestate(lowers_the_error_within_the_rules, &subject),
      cmocka_unit_test_prestate(repeats_itself_across_threads_and_restarts, &subject),
      cmocka_unit_test_prestate(follows_the_weights, &subject),
  };
  return cmocka_run_group_tests_name(subject.type->name, tests, NULL, NULL);
}

int main(void) {
  return run_suite((Subject){&cpu_engine, MUTATION_GUIDED, 20}) +
         run_suite((Subject){&cpu_engine, MUTATION_RANDOM, 300});
}
