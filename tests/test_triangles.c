#include "core/atlas.h"
#include "core/triangles.h"
#include "tests/fixtures.h"

// Triangles that all run clockwise and add up to the outline's area can neither overlap nor stray.
TEST(triangles_tile_any_valid_outline) {
  enum { ROOM = 3 * (SHAPE_MAX_VERTICES - 2) };
  const ShapeRules rules = {.sharpest_cosine = 1};
  Random random = fixture_random(1);
  for (int trial = 0; trial < 300; trial++) {
    Shape shape = fixture_shape(&random, 10, 10);
    // A walk on a coarse grid gives deep notches, and vertices in line.
    for (int step = 0; step < 200; step++) {
      Roll roll = random_roll(&random);
      Shape moved = shape;
      moved.points[random_below(roll.a, shape.count)] =
          (Point){10 * random_below(roll.b, 6), 10 * random_below(roll.c, 6)};
      if (!shape_is_valid(&moved, &rules))
        continue;
      shape = moved;
      Vertex vertices[ROOM];
      shape_triangulate(&shape, vertices, ROOM);
      int64_t area = 0;
      for (int vertex = 0; vertex < shape.count; vertex++)
        area +=
            turn(shape.points[0], shape.points[vertex], shape.points[shape_next(&shape, vertex)]);
      for (const Vertex *first = vertices; first < vertices + ROOM; first += 3) {
        assert_true(turn(first[0].point, first[1].point, first[2].point) >= 0);
        area -= turn(first[0].point, first[1].point, first[2].point);
      }
      assert_int_equal(area, 0);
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
      cmocka_unit_test(triangles_tile_any_valid_outline),
      cmocka_unit_test(an_atlas_keeps_within_its_limits),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
