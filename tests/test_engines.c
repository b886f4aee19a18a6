// What every engine must do, with both mutation operators.
// usage: test_engines cpu|staged|gl|hybrid|cuda
#include <stdio.h>

#include "core/cpu/engine.h"
#include "core/pipeline.h"
#include "core/raster.h"
#include "gpu/cuda_engine.h"
#include "interop/hybrid_engine.h"
#include "render/gl_engine.h"
#include "tests/fixtures.h"

// No multiple of a strip, a bin or a warp.
enum { WIDTH = 45, HEIGHT = 37, SHAPES = 10 };

typedef struct {
  const char *name;
  const EngineType *type;
  bool is_multisampled;
  MutationOperator mutation;
  int generations;
} Subject;

static SearchOptions options_for(const Subject *subject) {
  return (SearchOptions){
      .shapes = SHAPES, .mutation = subject->mutation, .population = 11, .seed = 7};
}

// Runs the generations from `from` to `to` on a new engine.
static void evolve(const Subject *subject, const Problem *problem, Snapshot *snapshot, int from,
                   int to, Resources resources) {
  Error error;
  Engine *engine = fixture_engine(subject->type, problem, snapshot, resources);
  assert_true(subject->type->advance(engine, (Phase){(uint64_t)from, from, subject->generations},
                                     to - from, &error));
  assert_true(subject->type->snapshot(engine, snapshot, &error));
  subject->type->destroy(engine);
}

static Snapshot evolved(const Subject *subject, const Problem *problem) {
  Snapshot snapshot = snapshot_blank(problem);
  evolve(subject, problem, &snapshot, 0, subject->generations, (Resources){.threads = 1});
  return snapshot;
}

static double score_of(const Genome *genome, const Picture *picture, const Picture *weights) {
  Target target = target_create(picture, weights);
  uint64_t score = raster_score(genome, &target, 1);
  target_destroy(&target);
  return (double)score;
}

static double evolved_score(const Subject *subject, const Problem *problem,
                            const Picture *weights) {
  Snapshot result = evolved(subject, problem);
  double score = score_of(&result.best, problem->target, weights);
  snapshot_destroy(&result);
  return score;
}

static void lowers_the_error_within_the_rules(void **state) {
  for (int transparent = 0; transparent < 2; transparent++) {
    Picture picture = fixture_picture(1, WIDTH, HEIGHT, transparent);
    SearchOptions options = options_for(*state);
    options.kinds = kinds_of(SHAPE_POLYGON);
    options.vertices = 5;
    options.least_angle = 20;
    options.opacity = 150;
    Problem problem = problem_create(&picture, NULL, &options);
    Snapshot blank = snapshot_blank(&problem), result = evolved(*state, &problem);
    assert_true(score_of(&result.best, &picture, NULL) <
                0.7 * score_of(&blank.best, &picture, NULL));
    assert_in_range(result.best.count, SHAPES / 2, SHAPES);
    assert_int_equal(result.best.background.alpha, transparent ? 0 : 255);
    for (const Shape *shape = result.best.shapes; shape < result.best.shapes + result.best.count;
         shape++) {
      assert_true(shape_is_valid(shape, &problem.rules, problem.rules.limits));
      assert_in_range(shape->count, 3, 5);
      assert_int_equal(shape->colour.alpha, 150);
    }
    snapshot_destroy(&result);
    snapshot_destroy(&blank);
    picture_destroy(&picture);
  }
}

static void keeps_to_its_kinds_its_palette_and_the_canvas(void **state) {
  Picture picture = fixture_picture(1, WIDTH, HEIGHT, false);
  SearchOptions options = options_for(*state);
  options.stays_inside = true;
  options.palette = (Palette){3, {{20, 30, 90, 255}, {250, 220, 180, 255}, {200, 60, 40, 255}}};
  for (int kind = SHAPE_RECTANGLE; kind < SHAPE_KINDS; kind += 3) {
    options.kinds = ALL_KINDS & 7U << kind;
    Problem problem = problem_create(&picture, NULL, &options);
    Snapshot blank = snapshot_blank(&problem), result = evolved(*state, &problem);
    const Genome *best = &result.best;
    assert_true(score_of(best, &picture, NULL) < 0.8 * score_of(&blank.best, &picture, NULL));
    assert_true(
        colours_are_equal(palette_nearest(&options.palette, best->background), best->background));
    for (const Shape *shape = best->shapes; shape < best->shapes + best->count; shape++) {
      assert_true(kinds_have(options.kinds, shape->kind));
      assert_true(shape_is_valid(shape, &problem.rules, problem_breeding(&problem).canvas));
      assert_true(
          colours_are_equal(palette_nearest(&options.palette, shape->colour), shape->colour));
    }
    snapshot_destroy(&result);
    snapshot_destroy(&blank);
  }
  picture_destroy(&picture);
}

static void repeats_itself_across_threads_and_restarts(void **state) {
  const Subject *subject = *state;
  // Enough for a sweep to use its threads.
  int scale = subject->type == &cpu_engine ? 4 : 1;
  Picture picture = fixture_picture(2, scale * WIDTH, scale * HEIGHT, false);
  SearchOptions options = options_for(subject);
  options.shapes *= scale * scale;
  options.kinds = ALL_KINDS;
  options.vertices = 4;
  Problem problem = problem_create(&picture, NULL, &options);
  Snapshot whole = evolved(subject, &problem), pieces = snapshot_blank(&problem);
  for (int piece = 0; piece < 3; piece++)
    evolve(subject, &problem, &pieces, subject->generations * piece / 3,
           subject->generations * (piece + 1) / 3, (Resources){.threads = 1 + piece});
  assert_genomes_equal(&whole.current, &pieces.current);
  assert_genomes_equal(&whole.best, &pieces.best);
  assert_int_equal(whole.evaluations, pieces.evaluations);
  snapshot_destroy(&pieces);
  snapshot_destroy(&whole);
  picture_destroy(&picture);
}

// The subject's weighted score, as a share of what the cpu engine gets when it ignores the weights.
// This is a geometric mean over several pictures, since one short run is much a matter of luck.
static double mean_score_ratio(const Subject *subject, const Picture *weights) {
  Subject reference = *subject;
  reference.type = &cpu_engine;
  enum { RUNS = 4 };
  double logarithms = 0;
  for (int run = 0; run < RUNS; run++) {
    Picture picture = fixture_picture(10 + run, WIDTH, HEIGHT, false);
    SearchOptions options = options_for(subject);
    Problem even = problem_create(&picture, NULL, &options),
            weighted = problem_create(&picture, weights, &options);
    logarithms +=
        log(evolved_score(subject, &weighted, weights) / evolved_score(&reference, &even, weights));
    picture_destroy(&picture);
  }
  return exp(logarithms / RUNS);
}

static void follows_the_weights(void **state) {
  Picture weights = fixture_weights(WIDTH, HEIGHT);
  assert_true(mean_score_ratio(*state, &weights) < 0.92);
  picture_destroy(&weights);
}

static void ends_near_the_cpus_error(void **state) {
  assert_true(sqrt(mean_score_ratio(*state, NULL)) < 1.05);
}

// Exact coverage may round the other way. Four samples miss up to half of an edge pixel's contrast,
// so they are held to a mean, which a leak from the next tile would break.
static void assert_drawn_as_the_reference(const Subject *subject, const Genome *genome,
                                          const Picture *drawn) {
  Picture expected = raster_draw(genome, (Size){drawn->width, drawn->height}, 1);
  if (subject->is_multisampled)
    assert_near(picture_mean_difference(drawn, &expected), 0, 1.5);
  else
    assert_in_range(pictures_differ_by(drawn, &expected), 0, 1);
  picture_destroy(&expected);
}

static void inspect_scene(const Subject *subject, Size size, bool transparent, int tiles) {
  Picture picture = fixture_picture(4, size.width, size.height, transparent);
  Picture weights = fixture_weights(size.width, size.height);
  SearchOptions options = options_for(subject);
  options.kinds = ALL_KINDS;
  options.vertices = SHAPE_MAX_VERTICES;
  Problem problem = problem_create(&picture, &weights, &options);
  Snapshot start = {
      .current = fixture_genome_of(ALL_KINDS, 5, size.width, size.height, SHAPES, transparent),
      .best = problem_blank_genome(&problem)};
  Litter litter = fixture_litter(subject->type, &problem, &start, tiles);
  Litter reference = fixture_litter(&cpu_staged_engine, &problem, &start, 0);
  assert_genomes_equal(&litter.genomes[0], &start.current);
  for (int child = 0; child < litter.count; child++) {
    if (subject->mutation == MUTATION_RANDOM)
      assert_genomes_equal(&litter.genomes[child], &reference.genomes[child]);
    assert_drawn_as_the_reference(subject, &litter.genomes[child], &litter.pictures[child]);
    assert_int_equal(litter.scores[child],
                     picture_score(&litter.pictures[child], &picture, &weights));
    assert_true(size.width < 100 || litter.scores[child] > UINT32_MAX);
  }
  litter_destroy(&reference);
  litter_destroy(&litter);
  snapshot_destroy(&start);
  picture_destroy(&weights);
  picture_destroy(&picture);
}

// The fixture's shapes overhang, and 64 px leaves no gap between tiles to hide a leak.
static void draws_and_scores_as_the_reference(void **state) {
  inspect_scene(*state, (Size){WIDTH, HEIGHT}, true, 0);
  inspect_scene(*state, (Size){64, 67}, false, 5);
  inspect_scene(*state, (Size){171, 139}, false, 3);
}

// The shapes that the portion does not own must all be there, untouched and in their order.
static void assert_others_stand(const Genome *before, const Genome *after, const Portion *portion) {
  int next = 0;
  for (const Shape *shape = before->shapes; shape < before->shapes + before->count; shape++)
    if (!portion_owns(portion, shape)) {
      while (next < after->count && !shapes_are_identical(&after->shapes[next], shape))
        next++;
      assert_true(next++ < after->count);
    }
  assert_true(next > 0);
}

static void changes_only_its_portion(void **state) {
  const Subject *subject = *state;
  Picture picture = fixture_picture(1, WIDTH, HEIGHT, false);
  SearchOptions options = options_for(subject);
  options.kinds = ALL_KINDS;
  options.vertices = SHAPE_MAX_VERTICES;
  Problem problem = problem_create(&picture, NULL, &options);
  Snapshot snapshot = snapshot_blank(&problem);
  Genome given = fixture_genome_of(ALL_KINDS, 3, WIDTH, HEIGHT, SHAPES - 3, false);
  Portion portion = {true, .territory = {-9999, -9999, WIDTH * SUBPIXELS / 2, 9999}, .reach = 9999,
                     .shapes = SHAPES - 2};
  Engine *engine = fixture_engine(subject->type, &problem, &snapshot, (Resources){.threads = 1});
  subject->type->assign(engine, &given, portion);
  assert_true(
      subject->type->advance(engine, (Phase){0, 98, 100}, subject->generations / 6, &(Error){0}));
  assert_true(subject->type->snapshot(engine, &snapshot, &(Error){0}));
  assert_others_stand(&given, &snapshot.current, &portion);
  assert_true(colours_are_equal(snapshot.current.background, given.background));
  assert_in_range(snapshot.current.count, subject->mutation == MUTATION_GUIDED ? portion.shapes : 0,
                  portion.shapes);
  assert_true(score_of(&snapshot.current, &picture, NULL) < score_of(&given, &picture, NULL));
  subject->type->destroy(engine);
  genome_destroy(&given);
  snapshot_destroy(&snapshot);
  picture_destroy(&picture);
}

static int run_suite(Subject subject, MutationOperator mutation, int generations) {
  subject.mutation = mutation;
  subject.generations = generations;
  const struct CMUnitTest every_engine[] = {
      cmocka_unit_test_prestate(lowers_the_error_within_the_rules, &subject),
      cmocka_unit_test_prestate(keeps_to_its_kinds_its_palette_and_the_canvas, &subject),
      cmocka_unit_test_prestate(repeats_itself_across_threads_and_restarts, &subject),
      cmocka_unit_test_prestate(follows_the_weights, &subject),
      cmocka_unit_test_prestate(changes_only_its_portion, &subject),
  };
  const struct CMUnitTest pipelines[] = {
      cmocka_unit_test_prestate(draws_and_scores_as_the_reference, &subject),
      cmocka_unit_test_prestate(ends_near_the_cpus_error, &subject),
  };
  return cmocka_run_group_tests(every_engine, NULL, NULL) +
         (subject.type == &cpu_engine ? 0 : cmocka_run_group_tests(pipelines, NULL, NULL));
}

int main(int argc, char **argv) {
  static const Subject subjects[] = {{.name = "cpu", &cpu_engine},
                                     {.name = "staged", &cpu_staged_engine},
                                     {.name = "gl", &gl_engine, true},
                                     {.name = "hybrid", &hybrid_engine, true},
                                     {.name = "cuda", &cuda_engine}};
  for (size_t index = 0; argc == 2 && index < sizeof subjects / sizeof subjects[0]; index++) {
    Subject subject = subjects[index];
    Device device;
    Error error;
    if (strcmp(argv[1], subject.name) != 0)
      continue;
    if (!subject.type->probe((Resources){0}, &device, &error)) {
      printf("skipped: %s\n", error.message);
      return EXIT_SKIPPED;
    }
    printf("on %s\n", device.name);
    return run_suite(subject, MUTATION_GUIDED, 6) + run_suite(subject, MUTATION_RANDOM, 120) > 0;
  }
  fputs("usage: test_engines cpu|staged|gl|hybrid|cuda\n", stderr);
  return 2;
}
