// Predicted gains, against the error of pictures that are really painted.
#include <stdlib.h>

#include "core/cpu/stack.h"
#include "tests/fixtures.h"

enum { WIDTH = 53, HEIGHT = 41, SHAPES = 14, SCENES = 24 };

// A random stack over a random target, with the canvas at one shape's depth and that shape out.
typedef struct {
  Picture target, weights;
  Problem problem;
  Genome genome;
  Stack stack;
  Shape *shape;
  Coverage *coverage;
} Scene;

static void scene_create(Scene *scene, int seed) {
  bool transparent = seed & 1, weighted = seed & 2;
  scene->target = fixture_picture(seed, WIDTH, HEIGHT, transparent);
  scene->weights = fixture_weights(WIDTH, HEIGHT);
  scene->problem = problem_create(&scene->target, weighted ? &scene->weights : NULL,
                                  &(SearchOptions){.shapes = SHAPES});
  scene->genome = fixture_genome(seed, WIDTH, HEIGHT, SHAPES, transparent);
  scene->stack = stack_create(&scene->problem, &scene->genome, 1);
  Stack *stack = &scene->stack;
  stack_select_level(stack, 0);
  stack_descend(stack);
  int depth = seed % SHAPES;
  for (int index = 0; index < depth; index++) {
    stack_lift(stack, index);
    stack_paint(stack, index);
  }
  stack_lift(stack, depth);
  scene->shape = &scene->genome.shapes[depth];
  scene->coverage = &stack->layers[depth].coverage;
}

static void scene_destroy(Scene *scene) {
  stack_destroy(&scene->stack);
  genome_destroy(&scene->genome);
  picture_destroy(&scene->weights);
  picture_destroy(&scene->target);
}

// Paints the whole genome afresh, without rounding.
static double painted_error(const Scene *scene) {
  Genome genome = {0};
  genome_copy(&genome, &scene->genome);
  Problem problem = scene->problem;
  problem.evolves_background = false;
  Stack stack = stack_create(&problem, &genome, 1);
  stack_select_level(&stack, 0);
  const Canvas *canvas = &stack.level.canvas;
  stack.kernels->fill(canvas, canvas->box, genome.background);
  for (int index = 0; index < genome.count; index++)
    stack_paint(&stack, index);
  for (int strip = 0; strip < canvas->box.right / STRIP_WIDTH; strip++)
    stack.kernels->expose(canvas, &stack.level.target, strip);
  double error = stack_error(&stack);
  stack_destroy(&stack);
  genome_destroy(&genome);
  return error;
}

static void assert_gain_is_true(Scene *scene, float gain) {
  uint8_t opacity = scene->shape->colour.alpha;
  double with = painted_error(scene);
  scene->shape->colour.alpha = 0;
  double without = painted_error(scene);
  scene->shape->colour.alpha = opacity;
  assert_near(gain, without - with, 1e-3 * fabs(without - with) + 2e-6 * without);
}

TEST(the_refits_gain_is_the_fall_in_painted_error) {
  for (int seed = 0; seed < SCENES; seed++) {
    Scene scene;
    scene_create(&scene, seed);
    Moments moments = scene.stack.kernels->measure(&scene.stack.level.canvas, scene.coverage);
    float unfitted = tally_gain(moments_tally(&moments, scene.shape->colour),
                                (float)scene.shape->colour.alpha / 255);
    assert_gain_is_true(&scene, unfitted);
    moments_fit(&moments, &scene.problem.rules, scene.shape);
    assert_gain_is_true(&scene, scene.shape->gain);
    assert_near(fminf(scene.shape->gain, unfitted), unfitted, 1);
    scene_destroy(&scene);
  }
}

// An L of whole pixels, which overhangs the canvas's left side and bottom.
static void make_pixel_aligned(Shape *shape, int seed) {
  const Point corners[] = {{-3, seed}, {9 + seed, seed}, {9 + seed, 30},
                           {47, 30},   {47, HEIGHT + 5}, {-3, HEIGHT + 5}};
  shape->count = 6;
  for (int vertex = 0; vertex < shape->count; vertex++)
    shape->points[vertex] = (Point){corners[vertex].x * SUBPIXELS, corners[vertex].y * SUBPIXELS};
}

TEST(the_tables_gain_is_true_for_whole_pixels) {
  for (int seed = 0; seed < SCENES; seed++) {
    Scene scene;
    scene_create(&scene, seed);
    make_pixel_aligned(scene.shape, seed);
    const Level *level = &scene.stack.level;
    Table table = {
        level->view, window_of_shape(scene.shape, level->view, &scene.problem.rules), {0}};
    scene.stack.kernels->tabulate(&table, &level->canvas, scene.shape->colour);
    Tally tally = scene.stack.kernels->look_up(&table, scene.shape);
    assert_gain_is_true(&scene, tally_gain(tally, (float)scene.shape->colour.alpha / 255));
    buffer_release(&table.cells);
    scene_destroy(&scene);
  }
}

TEST(a_flat_ground_or_a_hidden_shape_gives_no_nan) {
  ShapeRules rules = {.least_opacity = LEAST_OPACITY, .most_opacity = 255};
  Shape shape = {.colour.alpha = 99, .gain = NAN};
  Moments moments = {0};
  moments_fit(&moments, &rules, &shape);
  assert_near(shape.gain, 0, 0);
  for (int channel = 0; channel < COLOUR_CHANNELS; channel++)
    moments_add(&moments, (Sample){50, 50, 1}, channel, 1);
  moments_fit(&moments, &rules, &shape);
  assert_near(shape.gain, 0, 1e-3);
  assert_int_equal(shape.colour.red, 178);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_refits_gain_is_the_fall_in_painted_error),
      cmocka_unit_test(the_tables_gain_is_true_for_whole_pixels),
      cmocka_unit_test(a_flat_ground_or_a_hidden_shape_gives_no_nan),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
