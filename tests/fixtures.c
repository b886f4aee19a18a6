#include "tests/fixtures.h"

#include <stdlib.h>

#include "core/raster.h"

void check_near(double value, double expected, double tolerance, const char *file, int line) {
  if (fabs(value - expected) <= tolerance)
    return;
  print_error("%g is not within %g of %g\n", value, tolerance, expected);
  _fail(file, line);
}

void assert_genomes_equal(const Genome *a, const Genome *b) {
  assert_int_equal(a->count, b->count);
  assert_memory_equal(&a->background, &b->background, sizeof(Colour));
  for (int index = 0; index < a->count; index++) {
    const Shape *first = &a->shapes[index], *second = &b->shapes[index];
    assert_memory_equal(&first->colour, &second->colour, sizeof(Colour));
    assert_int_equal(first->kind, second->kind);
    assert_int_equal(first->breadth, second->breadth);
    assert_int_equal(first->count, second->count);
    assert_memory_equal(first->points, second->points, (size_t)first->count * sizeof(Point));
  }
}

static int byte_difference(const Picture *a, const Picture *b, size_t byte) {
  return abs(((const uint8_t *)a->pixels)[byte] - ((const uint8_t *)b->pixels)[byte]);
}

int pictures_differ_by(const Picture *a, const Picture *b) {
  int largest = 0;
  for (size_t byte = 0; byte < picture_area(a) * sizeof(Colour); byte++)
    largest = max_int(largest, byte_difference(a, b, byte));
  return largest;
}

Random fixture_random(int seed) { return random_stream((uint32_t)seed, 0, RANDOM_PLAN, -1); }

Shape fixture_shape(Random *random, Kinds kinds, int width, int height) {
  Box canvas = box_of_size(width * SUBPIXELS, height * SUBPIXELS);
  int extent = max_int(canvas.right, canvas.bottom);
  for (;;) {
    Roll place = random_roll(random), look = random_roll(random);
    ShapeRules rules = {.vertices = look.a & 1 ? 3 : 3 + random_below(look.a, 10),
                        .sharpest_cosine = 1,
                        .limits = box_grow(canvas, 48 + extent / 4),
                        .kinds = kinds,
                        .strokes = DEFAULT_STROKES};
    Point centre = {random_below(place.a, canvas.right), random_below(place.b, canvas.bottom)};
    float radius = (float)(3 * SUBPIXELS + random_below(place.c, extent / 2));
    Shape shape = shape_scatter(random, &rules, centre, radius, 1, rules.limits);
    shape.colour = (Colour){(uint8_t)look.b, (uint8_t)(look.b >> 8), (uint8_t)(look.b >> 16),
                            (uint8_t)min_int(255, 32 + random_below(look.c, 256))};
    if (shape_is_valid(&shape, &rules, rules.limits))
      return shape;
  }
}

Genome fixture_genome_of(Kinds kinds, int seed, int width, int height, int shapes,
                         bool transparent) {
  Random random = fixture_random(seed);
  Colour background = transparent ? (Colour){0} : (Colour){200, 90, 40, 255};
  Genome genome = genome_create(width, height, background, shapes);
  while (genome.count < shapes)
    genome.shapes[genome.count++] = fixture_shape(&random, kinds, width, height);
  return genome;
}

Genome fixture_genome(int seed, int width, int height, int shapes, bool transparent) {
  return fixture_genome_of(kinds_of(SHAPE_POLYGON), seed, width, height, shapes, transparent);
}

Picture fixture_picture(int seed, int width, int height, bool transparent) {
  Genome patches = fixture_genome(~seed, width, height, 25, transparent);
  Picture picture = raster_draw(&patches, (Size){width, height}, 1);
  Random random = fixture_random(seed);
  for (Colour *pixel = picture.pixels; pixel < picture.pixels + picture_area(&picture); pixel++)
    pixel->green = (uint8_t)max_int(0, pixel->green - random_below(random_roll(&random).a, 12));
  genome_destroy(&patches);
  return picture;
}

Picture fixture_weights(int width, int height) {
  Picture weights = picture_create(width, height);
  for (int pixel = 0; pixel < width * height; pixel++)
    weights.pixels[pixel] =
        (Colour){.red = (uint8_t)(pixel % width < width / 4 ? 200 : 1 + pixel % 3)};
  return weights;
}

Engine *fixture_engine(const EngineType *type, const Problem *problem, const Snapshot *start,
                       Resources resources) {
  Error error = {""};
  Engine *engine = type->create(problem, start, resources, &error);
  assert_string_equal(engine ? "" : error.message, "");
  return engine;
}

Litter fixture_litter(const EngineType *type, const Problem *problem, const Snapshot *start,
                      int tiles) {
  Error error = {""};
  Litter litter;
  Engine *engine = fixture_engine(type, problem, start, (Resources){.tiles = tiles});
  pipeline_inspect((Pipeline *)engine, (Phase){.length = 10}, &litter, &error);
  assert_string_equal(error.message, "");
  type->destroy(engine);
  return litter;
}
