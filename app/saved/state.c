#include "app/saved/state.h"

#include <float.h>

#include "app/run/engines.h"
#include "app/saved/artwork.h"
#include "app/saved/fields.h"

// The largest count that every reader of JSON keeps exactly.
#define MOST_COUNT 0x1p53
#define AT(field) offsetof(RunState, field)

// clang-format off
static const Field option_fields[] = {
  {"shapes", FIELD_INTEGER, AT(options.search.shapes), 1, MAX_SHAPES, NULL},
  {"shape", FIELD_KINDS, .offset = AT(options.search.kinds)},
  {"vertices", FIELD_INTEGER, AT(options.search.vertices), SHAPE_MIN_VERTICES, SHAPE_MAX_VERTICES, NULL},
  {"min_angle", FIELD_NUMBER, AT(options.search.least_angle), .most = MAX_LEAST_ANGLE},
  {"stroke_width", FIELD_STROKES, .offset = AT(options.search.strokes)},
  {"inside", FIELD_FLAG, .offset = AT(options.search.stays_inside)},
  {"palette", FIELD_PALETTE, .offset = AT(options.search.palette)},
  {"alpha", FIELD_INTEGER, AT(options.search.opacity), .most = 255},
  {"background", FIELD_COLOUR, .offset = AT(options.search.background)},
  {"mutation", FIELD_CHOICE, AT(options.search.mutation), .choices = mutation_name},
  {"population", FIELD_INTEGER, AT(options.search.population), .most = MAX_POPULATION},
  {"seed", FIELD_INTEGER, AT(options.search.seed), .most = UINT32_MAX},
  {"engine", FIELD_CHOICE, AT(options.engine), .choices = engine_name},
  {"generations", FIELD_LONG_INTEGER, AT(options.budget.generations), .most = MOST_COUNT},
  {"time", FIELD_NUMBER, AT(options.budget.seconds), .most = DBL_MAX},
  {"until_rmse", FIELD_NUMBER, AT(options.budget.rmse), .most = 255},
  {0}};

static const Field search_fields[] = {
  {"generation", FIELD_LONG_INTEGER, AT(pace.generation), .most = MOST_COUNT},
  {"seconds", FIELD_NUMBER, AT(pace.seconds), .most = DBL_MAX},
  {"end_generation", FIELD_LONG_INTEGER, AT(pace.budget.generations), .most = MOST_COUNT},
  {"end_seconds", FIELD_NUMBER, AT(pace.budget.seconds), .most = DBL_MAX},
  {"end_rmse", FIELD_NUMBER, AT(pace.budget.rmse), .most = 255},
  {"has_arrived", FIELD_FLAG, .offset = AT(has_arrived)},
  {"cycle_start", FIELD_LONG_INTEGER, AT(pace.cycle_start), .most = MOST_COUNT},
  {"cycle_start_seconds", FIELD_NUMBER, AT(pace.cycle_start_seconds), .most = DBL_MAX},
  {"cycle_length", FIELD_LONG_INTEGER, AT(pace.cycle_length), .most = MOST_COUNT},
  {"cycle_is_last", FIELD_FLAG, .offset = AT(pace.cycle_is_last)},
  {"evaluations", FIELD_LONG_INTEGER, AT(snapshot.evaluations), .most = 0x1p62},
  {"best_score", FIELD_NUMBER, AT(snapshot.best_score), .most = 0x1p62},
  {"scored_by", FIELD_WORD, AT(scored_by), .most = ENGINE_NAME_SIZE},
  {0}};
// clang-format on

json_t *state_to_json(const RunState *state) {
  const Snapshot *snapshot = &state->snapshot;
  return json_pack("{so so so so so so so}", "options", fields_to_json(option_fields, state),
                   "search", fields_to_json(search_fields, state), "best",
                   genome_to_json(&snapshot->best), "current",
                   snapshot->best_score > 0 ? genome_to_json(&snapshot->current) : json_null(),
                   "incumbent", genome_to_json(&state->incumbent), "picture",
                   picture_to_json(&state->picture), "weights", picture_to_json(&state->weights));
}

typedef bool SectionReader(const json_t *json, RunState *state, Error *error);

static bool read_options(const json_t *json, RunState *state, Error *error) {
  const Colour *background = &state->options.search.background;
  return fields_from_json(option_fields, json, state, error) &&
         (background->alpha == 255 || colour_bits(*background) == 0 ||
          fail(error, "\"background\" must be opaque, or all zeros"));
}

static bool read_search(const json_t *json, RunState *state, Error *error) {
  return fields_from_json(search_fields, json, state, error) &&
         (pace_is_sound(&state->pace) || fail(error, "its cycle does not fit its budget"));
}

static bool read_picture(const json_t *json, RunState *state, Error *error) {
  bool is_flattened = state->options.search.background.alpha > 0;
  return picture_from_json(json, &state->picture, error) &&
         (!is_flattened || picture_is_opaque(&state->picture) ||
          fail(error, "it must be opaque, since the run has a background"));
}

static bool read_weights(const json_t *json, RunState *state, Error *error) {
  Picture *weights = &state->weights;
  if (json_is_null(json))
    return true;
  if (!picture_from_json(json, weights, error))
    return false;
  if (weights->width != state->picture.width || weights->height != state->picture.height)
    return fail(error, "they must have the picture's size");
  for (size_t pixel = 0; pixel < picture_area(weights); pixel++)
    if (weights->pixels[pixel].red == 0)
      return fail(error, "none may be 0");
  return true;
}

static bool read_genome(const json_t *json, const RunState *state, Genome *genome, Error *error) {
  Problem problem = run_state_problem(state);
  return genome_from_json(json, &problem, genome, error);
}

static bool read_best(const json_t *json, RunState *state, Error *error) {
  return read_genome(json, state, &state->snapshot.best, error);
}

static bool read_current(const json_t *json, RunState *state, Error *error) {
  if (state->snapshot.best_score > 0)
    return read_genome(json, state, &state->snapshot.current, error);
  genome_copy(&state->snapshot.current, &state->snapshot.best);
  return json_is_null(json) || fail(error, "it must be null while \"best_score\" is 0");
}

static bool read_incumbent(const json_t *json, RunState *state, Error *error) {
  return json_is_null(json) || read_genome(json, state, &state->incumbent, error);
}

bool state_from_json(const json_t *json, RunState *state, Error *error) {
  // Each is checked against those before it.
  static const struct {
    const char *key;
    SectionReader *read;
  } sections[] = {{"options", read_options},    {"search", read_search}, {"picture", read_picture},
                  {"weights", read_weights},    {"best", read_best},     {"current", read_current},
                  {"incumbent", read_incumbent}};
  *state = (RunState){0};
  for (size_t index = 0; index < sizeof sections / sizeof sections[0]; index++)
    if (!sections[index].read(json_object_get(json, sections[index].key), state, error))
      return fail(error, "in \"%s\", %s", sections[index].key, error->message);
  return true;
}
