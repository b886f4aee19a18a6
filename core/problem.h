// What a search is asked to do.
#pragma once

#include "core/error.h"
#include "core/genome.h"
#include "core/target.h"

enum { MAX_SHAPES = 100000, MAX_WORKING_SIZE = 8192, MAX_POPULATION = 65536 };
// In degrees. Past it, the grid has no small triangle that is near enough to equilateral.
enum { MAX_LEAST_ANGLE = 45 };
// In working pixels.
enum { MAX_STROKE_WIDTH = 256 };

static const StrokeRange DEFAULT_STROKES = {2 * SUBPIXELS, 12 * SUBPIXELS};

typedef enum { MUTATION_GUIDED, MUTATION_RANDOM } MutationOperator;

typedef struct {
  int shapes;
  Kinds kinds;        // 0 is triangles.
  int vertices;       // Of a polygon.
  double least_angle; // In degrees.
  int opacity;        // 0 evolves it.
  Colour background;  // Evolved if its alpha is 0.
  MutationOperator mutation;
  int population; // Children in a generation; 0 leaves it to the engine.
  uint32_t seed;
  StrokeRange strokes; // Zeros give the default.
  bool stays_inside;   // No shape overhangs the canvas.
  Palette palette;     // An empty one allows every colour.
} SearchOptions;

// Borrows its pictures and the palette that it was created with, which must outlive every engine
// that is given it.
typedef struct {
  const Picture *target;
  const Picture *weights; // The target's size, with weights from 1 to 255 in `red`; or NULL.
  SearchOptions options;
  ShapeRules rules;
  bool transparent;
  bool evolves_background;
} Problem;

Problem problem_create(const Picture *target, const Picture *weights, const SearchOptions *options);

// Fails if the picture has no room for a shape.
bool problem_check(const Problem *problem, Error *error);

ShapeRules problem_rules(const Picture *target, const SearchOptions *options);
Breeding problem_breeding(const Problem *problem);

// The picture that engines score against, to be destroyed: the target, or else its poster.
Picture problem_goal(const Problem *problem);

// The goal with its area halved that many times, and the view of such a target.
Target problem_target(const Problem *problem, int halvings);
View problem_view(const Problem *problem, const Target *target);

// A background with no shapes yet.
Genome problem_blank_genome(const Problem *problem);
