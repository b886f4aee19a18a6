#include "core/atlas.h"
#include "core/triangles.h"
#include "tests/fixtures.h"

static double twice_area(Spot a, Spot b, Spot c) {
  return ((double)b.x - a.x) * ((double)c.y - a.y) - ((double)b.y - a.y) * ((double)c.x - a.x);
}

// Triangles whose areas add up to the outline's can neither overlap nor stray.
static void assert_tiled(const Shape *shape) {
  Vertex vertices[3 * SEARCH_CORNERS];
  Contour contour = contour_of(shape, shape_facets(shape, 0.4F, SEARCH_CORNERS));
  const Vertex *end = contour_triangulate(&contour, vertices);
  assert_int_equal(end - vertices, vertices_for_corners(contour.facets.count));
  double area = 0;
  for (int index = 0; index < contour.facets.count; index++)
    area += twice_area((Spot){0}, contour_corner(&contour, index),
                       contour_corner(&contour, contour_next(&contour, index)));
  for (const Vertex *first = vertices; first < end; first += 3)
    area -= fabs(twice_area(first[0].spot, first[1].spot, first[2].spot));
  assert_near(area, 0, 0.01);
}

TEST(triangles_tile_any_valid_polygon) {
  const ShapeRules rules = {.sharpest_cosine = 1};
  Random random = fixture_random(1);
  for (int trial = 0; trial < 300; trial++) {
    Shape shape = fixture_shape(&random, kinds_of(SHAPE_POLYGON), 10, 10);
    // A walk on a coarse grid gives deep notches, and vertices in line.
    for (int step = 0; step < 200; step++) {
      Roll roll = random_roll(&random);
      Shape moved = shape;
      moved.points[random_below(roll.a, shape.count)] =
          (Point){10 * random_below(roll.b, 6), 10 * random_below(roll.c, 6)};
      if (!polygon_is_valid(&moved, &rules))
        continue;
      shape = moved;
      assert_tiled(&shape);
    }
  }
}

TEST(triangles_tile_any_valid_figure) {
  const ShapeRules rules = {.strokes = {1, 200}};
  Kinds figures = ALL_KINDS & ~kinds_with_form(FORM_POLYGON);
  Random random = fixture_random(1);
  for (int trial = 0; trial < 300; trial++) {
    Shape shape = fixture_shape(&random, figures, 30, 30);
    for (int step = 0; step < 100; step++) {
      Shape moved = shape;
      figure_move(&moved, nudge_from(random_roll(&random), 40), &rules);
      shape = figure_is_valid(&moved, &rules) ? moved : shape;
      assert_tiled(&shape);
    }
  }
}

TEST(an_atlas_keeps_within_its_limits) {
  Random random = fixture_random(2);
  for (int trial = 0; trial < 5000; trial++) {
    Roll roll = random_roll(&random);
    int wanted = 1 + random_below(roll.c, MAX_POPULATION >> trial % 16);
    Atlas atlas = atlas_plan(1 + random_below(roll.a, 900), 1 + random_below(roll.b, 900), wanted,
                             4096, 1 << 22);
    assert_in_range(atlas.tiles, 1, wanted);
    assert_in_range(atlas_width(atlas), atlas.width, 4096);
    assert_in_range(atlas_height(atlas, atlas.tiles), atlas.height, 4096);
    assert_true(atlas.tiles * atlas.pitch * atlas.height <= 1 << 22);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(triangles_tile_any_valid_polygon),
      cmocka_unit_test(triangles_tile_any_valid_figure),
      cmocka_unit_test(an_atlas_keeps_within_its_limits),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
