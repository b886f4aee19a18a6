// What a search is asked to do.
#pragma once

#include "core/genome.h"
#include "core/target.h"

enum { MAX_SHAPES = 100000, MAX_WORKING_SIZE = 8192, MAX_POPULATION = 65536 };
// In degrees. Past it, the grid has no small triangle that is near enough to equilateral.
enum { MAX_LEAST_ANGLE = 45 };

typedef enum { MUTATION_GUIDED, MUTATION_RANDOM } MutationOperator;

typedef struct {
  int shapes;
  ShapeKind kind;
  int vertices;       // Of a polygon.
  double least_angle; // In degrees.
  int opacity;        // 0 evolves it.
  Colour background;  // Evolved if its alpha is 0.
  MutationOperator mutation;
  int population; // Children in a generation; 0 leaves it to the engine.
  uint32_t seed;
} SearchOptions;

// Borrows its pictures, which must outlive every engine that is given it.
typedef struct {
  const Picture *target;
  const Picture *weights; // The target's size, with weights from 1 to 255 in `red`; or NULL.
  SearchOptions options;
  ShapeRules rules;
  bool transparent;
  bool evolves_background;
} Problem;

Problem problem_create(const Picture *target, const Picture *weights, const SearchOptions *options);

ShapeRules problem_rules(const Picture *target, const SearchOptions *options);
Breeding problem_breeding(const Problem *problem);

// The target with its area halved that many times, and the view of such a target.
Target problem_target(const Problem *problem, int halvings);
View problem_view(const Problem *problem, const Target *target);

// A background with no shapes yet.
Genome problem_blank_genome(const Problem *problem);
