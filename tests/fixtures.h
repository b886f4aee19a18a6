// Seeded inputs and assertions that the C tests share.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#undef fail // cmocka's, which gives way to core/error.h's.

#include "core/audit.h"

// CTest reports a test that exits with this as skipped.
enum { EXIT_SKIPPED = 77 };

#define TEST(name) static void name(__attribute__((unused)) void **state)

// NaN fails.
#define assert_near(value, expected, tolerance)                                                    \
  check_near((double)(value), (double)(expected), (double)(tolerance), __FILE__, __LINE__)
void check_near(double value, double expected, double tolerance, const char *file, int line);

void assert_genomes_equal(const Genome *a, const Genome *b);

// The largest difference in any channel of any pixel.
int pictures_differ_by(const Picture *a, const Picture *b);

Random fixture_random(int seed);

// Valid shapes of every size and vertex count, many of which overhang.
Shape fixture_shape(Random *random, Kinds kinds, int width, int height);
Genome fixture_genome_of(Kinds kinds, int seed, int width, int height, int shapes,
                         bool transparent);
// Of polygons.
Genome fixture_genome(int seed, int width, int height, int shapes, bool transparent);

// Patches of colour with some grain.
Picture fixture_picture(int seed, int width, int height, bool transparent);
Picture fixture_weights(int width, int height);

// These assert that the engine works. The second inspects one step of a pipeline.
Engine *fixture_engine(const EngineType *type, const Problem *problem, const Snapshot *start,
                       Resources resources);
Litter fixture_litter(const EngineType *type, const Problem *problem, const Snapshot *start,
                      int tiles);
