#include "app/gui/gauges.h"

#include <omp.h>

#include "core/cpu/engine.h"
#include "core/pipeline.h"

// The shares of the search's time that each measurement may take.
static const double ERROR_SHARE = 0.025, COSTS_SHARE = 0.01, TILES_SHARE = 0.05;
// Figures that change faster than this cannot be read.
static const double COSTS_SECONDS = 0.5, RATE_SECONDS = 1, COSTS_KEPT = 0.7;
// A young run changes fast, so its error is also read whenever it has grown by this share.
static const double READING_GROWTH = 0.25;
enum { TILE_SIDE = 512, MOST_LITTER_PIXELS = 64 << 20 };

// When work that began at `start`, and is now done, may be done again.
static double next_turn(double start, double share) {
  return start + (omp_get_wtime() - start) / share;
}

static Pipeline *pipeline_of(const Run *run) {
  return run->engine->type->advance == pipeline_advance ? (Pipeline *)run->engine : NULL;
}

// Older samples fade, which steadies the bar.
static void time_stages(Pipeline *pipeline, Facts *facts, bool is_staged) {
  for (Stage stage = 0; stage < STAGE_COUNT; stage++)
    facts->costs.seconds[stage] *= COSTS_KEPT;
  facts->costs_are_staged = is_staged;
  pipeline->stopwatch = &facts->costs;
}

void gauges_begin_step(Gauges *gauges, const Run *run, Facts *facts) {
  // The first generation only gives birth, and draws nothing.
  gauges->is_timing =
      pipeline_of(run) && run->state.pace.generation > 0 && omp_get_wtime() >= gauges->next_costs;
  if (!gauges->is_timing)
    return;
  time_stages(pipeline_of(run), facts, false);
}

void gauges_end_step(Gauges *gauges, const Run *run, RunStep step, Facts *facts) {
  double seconds = omp_get_wtime() - step.start, kept = exp(-seconds / RATE_SECONDS);
  gauges->generations = gauges->generations * kept + step.generations;
  gauges->seconds = gauges->seconds * kept + seconds;
  facts->generations_per_second = gauges->generations / gauges->seconds;
  if (!gauges->is_timing)
    return;
  pipeline_of(run)->stopwatch = NULL;
  // A timed step is kept, so only its waiting is lost.
  gauges->next_costs = fmax(next_turn(step.start, 5 * COSTS_SHARE), step.start + COSTS_SECONDS);
}

void gauges_read_error(Gauges *gauges, const Run *run, News *news) {
  const RunState *state = &run->state;
  double start = omp_get_wtime();
  bool is_due = start >= gauges->next_error;
  genome_copy(&news->working, &state->snapshot.current);
  bool has_new_best =
      state->snapshot.best_score == 0 || state->snapshot.best_score != gauges->best_score;
  // Against an incumbent, even to find the result is to measure.
  if (has_new_best && (is_due || !state->incumbent.shapes))
    genome_copy(&news->best, run_state_result(state));
  if (!is_due)
    return;
  int threads = resources_threads(state->options.resources);
  if (has_new_best)
    gauges->best_error = raster_rmse(&news->best, &run->target, threads);
  gauges->best_score = state->snapshot.best_score;
  history_add(&news->facts.history, (Reading){state->pace.seconds, gauges->best_error,
                                              raster_rmse(&news->working, &run->target, threads)});
  gauges->next_error =
      fmin(next_turn(start, ERROR_SHARE), omp_get_wtime() + READING_GROWTH * state->pace.seconds);
}

// Children differ in few pixels, so the others are dimmed.
static void spotlight(Picture *child, const Picture *parent) {
  for (size_t index = 0; index < picture_area(child); index++) {
    Colour *pixel = &child->pixels[index];
    if (colours_are_equal(*pixel, parent->pixels[index]))
      *pixel = (Colour){pixel->red / 2, pixel->green / 2, pixel->blue / 2, pixel->alpha};
  }
}

static void paste(Tiles *tiles, int tile, const Picture *picture, Size size) {
  Picture small = picture_resize(picture, size);
  int left = tile % tiles->columns * size.width, top = tile / tiles->columns * size.height;
  for (int y = 0; y < size.height; y++)
    memcpy(picture_row(&tiles->sheet, top + y) + left, picture_row(&small, y),
           (size_t)size.width * sizeof(Colour));
  picture_destroy(&small);
}

static void lay_out(Tiles *tiles, Litter *litter) {
  const Picture *parent = &litter->pictures[0];
  Size size = size_with_long_side(parent->width, parent->height,
                                  min_int(TILE_SIDE, max_int(parent->width, parent->height)));
  int count = min_int(litter->count, MOST_TILES), columns = (int)ceil(sqrt(count));
  picture_destroy(&tiles->sheet);
  *tiles = (Tiles){picture_create(columns * size.width, divide_up(count, columns) * size.height),
                   count, columns, .population = litter->count};
  memset(tiles->sheet.pixels, 0, picture_area(&tiles->sheet) * sizeof(Colour));
  for (int tile = 0; tile < count; tile++) {
    if (tile > 0)
      spotlight(&litter->pictures[tile], parent);
    paste(tiles, tile, &litter->pictures[tile], size);
    tiles->scores[tile] = litter->scores[tile];
  }
}

// `tiles` may be NULL.
static bool inspect(Pipeline *pipeline, const Run *run, Tiles *tiles, Error *error) {
  Litter litter;
  bool inspected = pipeline_inspect(pipeline, pace_phase(&run->state.pace), &litter, error);
  if (inspected && tiles) {
    lay_out(tiles, &litter);
    tiles->are_staged = pipeline != pipeline_of(run);
  }
  litter_destroy(&litter);
  return inspected;
}

static bool inspect_staged(const Run *run, Tiles *tiles, Facts *facts, Error *error) {
  Problem problem = run->problem;
  problem.options.population = min_int(problem.options.population, MOST_TILES - 1);
  Engine *engine =
      cpu_staged_engine.create(&problem, &run->state.snapshot, run->state.options.resources, error);
  if (!pipeline_of(run))
    time_stages((Pipeline *)engine, facts, true);
  bool inspected = inspect((Pipeline *)engine, run, tiles, error);
  engine->type->destroy(engine);
  return inspected;
}

static bool can_breed(const RunState *state) {
  const SearchOptions *options = &state->options.search;
  return options->mutation == MUTATION_RANDOM || state->snapshot.current.count == options->shapes;
}

bool gauges_sample(Gauges *gauges, const Run *run, bool wants_tiles, News *news, Error *error) {
  double start = omp_get_wtime();
  Pipeline *pipeline = pipeline_of(run);
  Tiles *tiles = wants_tiles && start >= gauges->next_tiles ? &news->tiles : NULL;
  if (!can_breed(&run->state) || !(tiles || (!pipeline && start >= gauges->next_costs)))
    return true;
  bool is_direct = pipeline && (size_t)pipeline->brood.size * picture_area(&run->state.picture) <=
                                   MOST_LITTER_PIXELS;
  bool sampled = is_direct ? inspect(pipeline, run, tiles, error)
                           : inspect_staged(run, tiles, &news->facts, error);
  gauges->next_tiles = next_turn(start, TILES_SHARE);
  if (!pipeline)
    gauges->next_costs = fmax(next_turn(start, COSTS_SHARE), start + COSTS_SECONDS);
  return sampled;
}
