// A finer grid costs bytes, and so shapes. Grids are tried from coarse to fine, for as long as the
// error falls.
#include "app/placeholder/placeholder.h"

#include <stdlib.h>

#include "app/placeholder/blur.h"
#include "app/placeholder/polish.h"
#include "core/audit.h"
#include "core/cpu/engine.h"
#include "core/raster.h"

// Long sides, each about 1.6 times the last, and where possible just short of another digit.
static const int RUNGS[] = {24,  38,   62,   99,   160,  256,  410,   640,
                            999, 1600, 2560, 4100, 6400, 9999, 16000, MAX_WORKING_SIZE *SUBPIXELS};
enum { RUNG_COUNT = sizeof RUNGS / sizeof RUNGS[0] };
// In sides of the square that each shape has to itself: the coarsest unit worth trying, and the
// blur's deviation.
static const double COARSEST_UNIT = 0.1, BLUR = 0.12;
// In working pixels. Below it, renderers differ widely in how much they blur.
static const double LEAST_BLUR = 2.05;
// How far a grid's proportions may be from the picture's.
static const double MOST_DISTORTION = 0.005;
// The share of a whole search that settles a genome, for each share of its shapes that it lost.
static const double SETTLING = 4;
// The share of a shape's bytes that polishing saves at little cost.
static const double SQUEEZED = 0.2;

static double distortion(Size grid, const Picture *picture) {
  return fabs(log((double)grid.width * picture->height / ((double)grid.height * picture->width)));
}

// Of those a little under the rung, the one that is most like the picture.
static Size grid_for(int rung, const Picture *picture) {
  int most = min_int(RUNGS[rung], max_int(picture->width, picture->height) * SUBPIXELS);
  Size best = size_with_long_side(picture->width, picture->height, most);
  for (int side = most - 1; 5 * side >= 4 * most; side--) {
    Size grid = size_with_long_side(picture->width, picture->height, side);
    if (distortion(grid, picture) < distortion(best, picture))
      best = grid;
  }
  return best;
}

// The first rung from this one on that suits the picture. The last always does.
static int suitable_rung(int rung, const Picture *picture) {
  while (distortion(grid_for(rung, picture), picture) > MOST_DISTORTION)
    rung++;
  return rung;
}

// In tenths of a unit.
static int blur_for(Size grid, const Picture *picture, int shapes) {
  double pixels = fmax(BLUR * sqrt((double)picture_area(picture) / max_int(1, shapes)),
                       fmin(LEAST_BLUR, BLUR * min_int(picture->width, picture->height)));
  return (int)ceil(10 * pixels * grid.width / picture->width);
}

static Sketch blank_sketch(Allowance allowance, const Problem *problem, int rung,
                           const Genome *genome) {
  Size grid = grid_for(rung, problem->target);
  return (Sketch){grid, genome->background, problem->rules.kinds, problem->options.opacity,
                  .blur =
                      allowance.is_blurred ? blur_for(grid, problem->target, genome->count) : 0};
}

static Sketch smallest_sketch(Allowance allowance, const Problem *problem) {
  Genome blank = problem_blank_genome(problem);
  Sketch sketch = blank_sketch(allowance, problem, suitable_rung(0, problem->target), &blank);
  genome_destroy(&blank);
  return sketch;
}

bool placeholder_check(Allowance allowance, const RunState *state, Error *error) {
  if (!allowance.max_bytes)
    return true;
  Problem problem = run_state_problem(state);
  Sketch sketch = smallest_sketch(allowance, &problem);
  return sketch_bytes(&sketch) <= allowance.max_bytes ||
         fail(error, "nothing fits --max-bytes %d: with no shapes at all, this SVG takes %d",
              allowance.max_bytes, sketch_bytes(&sketch));
}

int placeholder_shapes(Allowance allowance, const SearchOptions *options) {
  ShapeRules rules = problem_rules(&(Picture){0}, options);
  Sketch sketch = {.kinds = rules.kinds, .opacity = options->opacity};
  int least = INT32_MAX;
  for (int place = 0; place < kinds_count(rules.kinds); place++) {
    ShapeKind kind = kinds_pick(rules.kinds, place);
    Shape speck = {.count = rules_points(&rules, kind),
                   .points = {{0, 0}, {1, 1}},
                   .kind = kind,
                   .breadth = 2};
    Glyph glyph = glyph_of(&speck, spot_at(1, 1));
    least = min_int(least, sketch_glyph_bytes(&sketch, &glyph));
  }
  return max_int(1, (allowance.max_bytes - sketch_bytes(&sketch)) / least);
}

// How many shapes like the genome's fit beside what the sketch has, if their colours are short.
static int shapes_that_fit(const Sketch *sketch, const Genome *genome, const Problem *problem,
                           int max_bytes) {
  double bytes = 0;
  for (int index = 0; index < genome->count; index++) {
    Glyph glyph = glyph_of(&genome->shapes[index], polish_scale(sketch, genome));
    if (!problem->rules.palette)
      glyph.colour = colour_shortened(glyph.colour);
    bytes += sketch_glyph_bytes(sketch, &glyph);
  }
  double room = max_bytes - sketch_bytes(sketch);
  return (int)fmin(genome->count, room * genome->count / bytes + SQUEEZED);
}

// The search for the best sketch.
typedef struct {
  Allowance allowance;
  Problem problem;
  Genome genome; // Loses shapes as the grid grows finer.
  double visits; // That the run paid its shapes. A thinning pays no more.
  Target target;
  int threads;
  Sketch best;
  uint64_t best_score;
} Fitting;

// Keeps the strongest shapes, and runs the end of a search, or all of one, on them.
static void thin(Fitting *fitting, int count) {
  Genome *genome = &fitting->genome;
  Problem *problem = &fitting->problem;
  double share = fmin(1, SETTLING * (genome->count - count) / genome->count);
  problem->options.shapes = count;
  genome_keep_strongest(genome, count);
  int64_t length = (int64_t)fmin((double)budget_with_defaults((Budget){0}, problem).generations,
                                 fitting->visits / count + 1);
  int64_t start = (int64_t)((1 - share) * (double)length);
  // This engine cannot fail.
  Error error;
  Snapshot snapshot = {.current = *genome};
  Engine *engine =
      cpu_engine.create(problem, &snapshot, (Resources){.threads = fitting->threads}, &error);
  cpu_engine.advance(engine, (Phase){(uint64_t)start, start, length}, (int)(length - start),
                     &error);
  cpu_engine.snapshot(engine, &snapshot, &error);
  cpu_engine.destroy(engine);
  *genome = snapshot.best;
  genome_destroy(&snapshot.current);
}

static uint64_t score_of(const Fitting *fitting, const Sketch *sketch) {
  Genome genome = sketch_genome(sketch);
  uint64_t score = raster_score(&genome, &fitting->target, fitting->threads);
  genome_destroy(&genome);
  return score;
}

// Returns whether a finer grid might do better still.
static bool try_rung(Fitting *fitting, int rung) {
  int max_bytes = fitting->allowance.max_bytes;
  Sketch sketch = blank_sketch(fitting->allowance, &fitting->problem, rung, &fitting->genome);
  int count = shapes_that_fit(&sketch, &fitting->genome, &fitting->problem, max_bytes);
  if (count < 1)
    return false;
  if (count < fitting->genome.count)
    thin(fitting, count);
  sketch = blank_sketch(fitting->allowance, &fitting->problem, rung, &fitting->genome);
  polish_sketch(&sketch, &fitting->genome, &fitting->problem, max_bytes);
  uint64_t score = score_of(fitting, &sketch);
  bool is_better = score < fitting->best_score;
  // A grid on which shapes cannot keep the rules says nothing of finer ones.
  bool is_too_coarse = 10 * sketch.count < 9 * count;
  sketch_destroy(is_better ? &fitting->best : &sketch);
  if (is_better) {
    fitting->best = sketch;
    fitting->best_score = score;
  }
  return is_better || is_too_coarse;
}

static void try_rungs(Fitting *fitting) {
  const Picture *picture = fitting->problem.target;
  int shapes = min_int(fitting->genome.count,
                       placeholder_shapes(fitting->allowance, &fitting->problem.options));
  int finest = max_int(picture->width, picture->height) * SUBPIXELS, rung = 0;
  while (RUNGS[rung] < fmin(finest, sqrt(shapes) / COARSEST_UNIT))
    rung++;
  for (; shapes > 0; rung++) {
    rung = suitable_rung(rung, picture);
    if (!try_rung(fitting, rung) || RUNGS[rung] >= finest)
      return;
  }
}

// Over the channels that raster_rmse counts.
static double rmse_as_drawn(const Sketch *sketch, const Genome *genome, const Picture *target,
                            int threads) {
  Picture drawn = raster_draw(genome, (Size){target->width, target->height}, threads);
  if (sketch->blur)
    blur_picture(&drawn, sketch->blur / 10.0 * target->width / sketch->grid.width);
  double squares = (double)picture_score(&drawn, target, NULL);
  picture_destroy(&drawn);
  return sqrt(squares / (double)picture_area(target) / (genome->background.alpha > 0 ? 3 : 4));
}

Placeholder placeholder_create(Allowance allowance, const RunState *state) {
  Fitting fitting = {allowance, run_state_problem(state),
                     .threads = resources_threads(state->options.resources)};
  fitting.problem.options.mutation = MUTATION_GUIDED;
  genome_copy(&fitting.genome, run_state_result(state));
  fitting.visits = (double)state->pace.generation * fitting.genome.count;
  fitting.target = problem_target(&fitting.problem, 0);
  fitting.best = smallest_sketch(allowance, &fitting.problem);
  fitting.best_score = score_of(&fitting, &fitting.best);
  try_rungs(&fitting);
  Placeholder placeholder = {sketch_svg(&fitting.best), sketch_genome(&fitting.best), 0};
  placeholder.rmse =
      rmse_as_drawn(&fitting.best, &placeholder.genome, &state->picture, fitting.threads);
  sketch_destroy(&fitting.best);
  target_destroy(&fitting.target);
  genome_destroy(&fitting.genome);
  return placeholder;
}

void placeholder_destroy(Placeholder *placeholder) {
  free(placeholder->svg);
  genome_destroy(&placeholder->genome);
  *placeholder = (Placeholder){0};
}
