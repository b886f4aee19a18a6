#include "core/raster.h"
#include "tests/fixtures.h"

static bool contains(const Shape *shape, double x, double y) {
  bool inside = false;
  for (int vertex = 0; vertex < shape->count; vertex++) {
    Point a = shape->points[vertex], b = shape->points[shape_next(shape, vertex)];
    if ((a.y > y) != (b.y > y) && x < a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y))
      inside = !inside;
  }
  return inside;
}

static double sampled_coverage(const Shape *shape, View view, int x, int y) {
  enum { SAMPLES = 987, GOLDEN_STEP = 610 }; // A Fibonacci lattice.
  int hits = 0;
  for (int sample = 0; sample < SAMPLES; sample++)
    hits += contains(shape, (x + (sample + 0.5) / SAMPLES) / view.scale_x,
                     (y + (sample * GOLDEN_STEP % SAMPLES + 0.5) / SAMPLES) / view.scale_y);
  return (double)hits / SAMPLES;
}

TEST(coverage_is_the_area_inside_the_outline) {
  for (int seed = 0; seed < 30; seed++) {
    Genome genome = fixture_genome(seed, 19, 13, 1, true);
    genome.shapes[0].colour.alpha = 255;
    Size size = seed & 1 ? (Size){19, 13} : (Size){35, 9};
    Picture picture = raster_draw(&genome, size, 1);
    View view = genome_view(&genome, size.width, size.height);
    for (int y = 0; y < size.height; y++)
      for (int x = 0; x < size.width; x++)
        assert_near(picture.pixels[y * size.width + x].alpha,
                    255 * sampled_coverage(&genome.shapes[0], view, x, y), 5);
    picture_destroy(&picture);
    genome_destroy(&genome);
  }
}

TEST(later_shapes_blend_over_earlier_ones) {
  Shape shapes[] = {{{200, 0, 0, 255}, 0, 3, .points = {{-9, -9}, {40, -9}, {-9, 40}}},
                    {{0, 100, 0, 51}, 0, 3, .points = {{-9, -9}, {40, -9}, {-9, 40}}}};
  Genome genome = {1, 1, {9, 9, 9, 255}, 2, 2, shapes};
  Picture picture = raster_draw(&genome, (Size){1, 1}, 1);
  assert_memory_equal(picture.pixels, (&(Colour){160, 20, 0, 255}), sizeof(Colour));
  picture_destroy(&picture);
}

TEST(overdraw_counts_only_what_lies_on_the_canvas) {
  Shape shapes[] = {{{0}, 0, 3, .points = {{-90, -90}, {400, -90}, {-90, 400}}},
                    {{0}, 0, 3, .points = {{0, 0}, {20 * SUBPIXELS, 0}, {0, 10 * SUBPIXELS}}}};
  assert_near(raster_overdraw(&(Genome){20, 10, {0}, 2, 2, shapes}), 1.5, 1e-4);
}

TEST(bands_and_threads_do_not_change_a_pixel) {
  Genome genome = fixture_genome(1, 60, 70, 30, false);
  Picture whole = raster_draw(&genome, (Size){300, 350}, 2), band = picture_create(300, 25);
  for (int top = 0; top < whole.height; top += band.height) {
    raster_draw_rows(&genome, genome_view(&genome, 300, 350), top, &band, 1);
    assert_memory_equal(band.pixels, whole.pixels + (size_t)top * 300,
                        picture_area(&band) * sizeof(Colour));
  }
  picture_destroy(&band);
  picture_destroy(&whole);
  genome_destroy(&genome);
}

TEST(weighted_scores_are_exact_past_32_bits) {
  Genome genome = fixture_genome(2, 150, 270, 30, false);
  Picture drawn = raster_draw(&genome, (Size){150, 270}, 1);
  Picture wanted = fixture_picture(2, 150, 270, false), weights = fixture_weights(150, 270);
  Target target = target_create(&wanted, &weights);
  uint64_t score = raster_score(&genome, &target, 2);
  assert_true(score > UINT32_MAX);
  assert_int_equal(score, picture_score(&drawn, &wanted, &weights));
  target_destroy(&target);
  picture_destroy(&weights);
  picture_destroy(&wanted);
  picture_destroy(&drawn);
  genome_destroy(&genome);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(coverage_is_the_area_inside_the_outline),
      cmocka_unit_test(later_shapes_blend_over_earlier_ones),
      cmocka_unit_test(overdraw_counts_only_what_lies_on_the_canvas),
      cmocka_unit_test(bands_and_threads_do_not_change_a_pixel),
      cmocka_unit_test(weighted_scores_are_exact_past_32_bits),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
