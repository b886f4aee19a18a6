// Decides what to measure, and measures it.
#include <omp.h>

#include "app/profile/profile.h"
#include "app/run/engines.h"
#include "core/brood.h"
#include "core/cpu/engine.h"
#include "core/raster.h"
#include "interop/hybrid_engine.h"

static const double GENOME_SECONDS = 3, CURVE_SECONDS = 1;
// A generation's pixels: enough to keep a GPU busy, or few enough for software to finish soon.
enum { HARDWARE_PIXELS = 16 << 20, SOFTWARE_PIXELS = 2 << 20, LEAST_TILES = 4, MOST_TILES = 256 };

static void enter(Profile *profile, const EngineType *type, bool is_variant, Resources resources) {
  Timing *timing = &profile->timings[profile->timing_count++];
  // The cpu engine fuses its stages, so its staged twin is timed.
  *timing =
      (Timing){.type = type == &cpu_engine ? &cpu_staged_engine : type, .is_variant = is_variant};
  double start = omp_get_wtime();
  timing->measured = type->probe(resources, &timing->device, &timing->reason);
  timing->open_seconds = omp_get_wtime() - start;
  // The first engine to use a driver pays for starting it, and so would each of the others alone.
  if (timing->measured && timing > profile->timings && profile->timings[0].type == &hybrid_engine &&
      type != &cpu_engine)
    timing->open_seconds = fmax(timing->open_seconds, profile->timings[0].open_seconds);
}

const EngineType *timing_engine(const Timing *timing) {
  return timing->type == &cpu_staged_engine ? &cpu_engine : timing->type;
}

static bool is_named(const Options *options, int choice) { return options->engines >> choice & 1; }

static bool enter_engines(Profile *profile, const Options *options, Error *error) {
  for (int choice = 1; engine_name(choice); choice++) {
    if (options->engines && !is_named(options, choice) && !is_named(options, 0))
      continue;
    enter(profile, engine_type(choice), false, options->run.resources);
    const Timing *timing = &profile->timings[profile->timing_count - 1];
    if (is_named(options, choice) && !timing->measured)
      return fail(error, "the %s engine is unavailable: %s", timing->type->name,
                  timing->reason.message);
    if (timing->type == &hybrid_engine && timing->measured) {
      enter(profile, &hybrid_via_host_engine, true, options->run.resources);
      enter(profile, &hybrid_texture_engine, true, options->run.resources);
    }
  }
  return true;
}

static int default_population(const Profile *profile, const Picture *picture) {
  size_t pixels = SOFTWARE_PIXELS;
  for (const Timing *timing = profile->timings; timing < profile->timings + profile->timing_count;
       timing++)
    if (timing->measured && timing->type != &cpu_staged_engine && !timing->device.is_software)
      pixels = HARDWARE_PIXELS;
  return clamp_int((int)(pixels / picture_area(picture)), LEAST_TILES, MOST_TILES) - 1;
}

static bool time_engines(Profile *profile, const Problem *problem, Resources resources,
                         Error *error) {
  Problem guided = *problem;
  guided.options.mutation = MUTATION_GUIDED;
  int generations = (int)budget_with_defaults((Budget){0}, &guided).generations;
  Snapshot genome = trial_genome(problem, generations, GENOME_SECONDS, resources.threads);
  profile->overdraw = raster_overdraw(&genome.current);
  bool any = false;
  for (Timing *timing = profile->timings; timing < profile->timings + profile->timing_count;
       timing++) {
    if (timing->measured)
      timing_measure(timing, problem, &genome, resources);
    any |= timing->measured;
  }
  snapshot_destroy(&genome);
  return any || fail(error, "%s could not be measured: %s", profile->timings[0].type->name,
                     profile->timings[0].reason.message);
}

// Real runs, with the user's budget and population, if any.
static bool follow_runs(Profile *profile, const Problem *problem, RunOptions run, Error *error) {
  if (run.budget.generations == 0 && run.budget.seconds == 0)
    run.budget.seconds = CURVE_SECONDS;
  for (const Timing *timing = profile->timings; timing < profile->timings + profile->timing_count;
       timing++)
    for (int mutation = 0; timing->measured && !timing->is_variant && mutation_name(mutation);
         mutation++) {
      run.search.mutation = (MutationOperator)mutation;
      if (!curve_measure(&profile->curves[profile->curve_count++], timing_engine(timing), problem,
                         &run, error))
        return false;
    }
  return true;
}

bool profile_measure(Profile *profile, const Options *options, const RunState *state,
                     Error *error) {
  if (!enter_engines(profile, options, error))
    return false;
  const Picture *picture = &state->picture;
  SearchOptions search = state->options.search;
  if (!options_have(options, "mutation"))
    search.mutation = MUTATION_RANDOM;
  if (search.population == 0)
    search.population = default_population(profile, picture);
  Problem problem = problem_create(picture, run_state_problem(state).weights, &search);
  profile->size = (Size){picture->width, picture->height};
  profile->shapes = search.shapes;
  profile->mutation = search.mutation;
  profile->children = search.mutation == MUTATION_RANDOM ? search.population : BATCH_CHILDREN - 1;
  return time_engines(profile, &problem, options->run.resources, error) &&
         follow_runs(profile, &problem, state->options, error) &&
         (!options->sweep || crossover_measure(profile, &problem, options->run.resources, error));
}
