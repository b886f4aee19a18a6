#include "app/job/commands.h"

#include "app/job/report.h"
#include "app/saved/run_file.h"

static Job job_for(Options *options, const char *input) {
  if (options->frames)
    options->outputs.frames = path_without_end_slashes(options->frames);
  return (Job){options, input, &options->outputs, options->run.resources, false};
}

// With no output named, it is NAME.vitral.svg in the current folder.
static void add_default_output(Options *options) {
  if (options_have(options, "output"))
    return;
  char *stem = path_stem(options->inputs.paths[0]);
  paths_add(&options->outputs.drawings, text_printed("%s.vitral.svg", stem));
  free(stem);
}

int command_evolve(Options *options) {
  if (options->inputs.count == 0)
    return report_failure(EXIT_USAGE, &(Error){"name a picture"});
  if (options->folder)
    return command_batch(options);
  if (options->inputs.count > 1 || path_is_folder(options->inputs.paths[0]))
    return report_failure(EXIT_USAGE, &(Error){"a folder or several pictures need --out-dir DIR"});
  add_default_output(options);
  Job job = job_for(options, options->inputs.paths[0]);
  if (job_is_skipped(&job))
    return EXIT_SUCCESS;
  int status = job_check(&job, NULL);
  return status ? status : job_evolve(&job);
}

typedef int RunFileUser(Options *options, RunFile *file);

static int with_run_file(Options *options, RunFileUser *use) {
  if (options->inputs.count != 1)
    return report_failure(EXIT_USAGE, &(Error){"name one run file"});
  Error error;
  RunFile file;
  bool is_read = run_file_read(options->inputs.paths[0], &file, &error);
  options->outputs.style = options_style(options, file.outputs.style);
  file.state.options.resources = options->run.resources;
  int status = is_read ? use(options, &file) : report_failure(EXIT_FAILURE, &error);
  run_file_destroy(&file);
  return status;
}

static int render(Options *options, RunFile *file) {
  add_default_output(options);
  Job job = job_for(options, file->input);
  int status = job_check(&job, NULL);
  status = status ? status : job_save_target(&job, &file->state);
  if (status)
    return status;
  Error error;
  Drawing drawing;
  status = job_export(&job, &file->state, &drawing);
  if (!status && !report_rendering(&job, &file->state, &drawing, &error))
    status = report_failure(EXIT_FAILURE, &error);
  drawing_destroy(&drawing);
  return status;
}

int command_render(Options *options) { return with_run_file(options, render); }

// A larger allowance makes room for more shapes.
static int shapes_wanted(const Options *options, const SearchOptions *saved) {
  if (options_have(options, "shapes"))
    return options->run.search.shapes;
  return options_have(options, "max-bytes")
             ? max_int(saved->shapes, placeholder_shapes(options->outputs.style.allowance, saved))
             : saved->shapes;
}

// Changes what the search is after, as far as the options ask.
static bool amend_problem(const Options *options, RunState *state, Error *error) {
  int *shapes = &state->options.search.shapes;
  int wanted = shapes_wanted(options, &state->options.search);
  if (wanted < *shapes)
    return fail(error, "the run has %d shapes, and can gain more but lose none", *shapes);
  if (wanted > *shapes || emphasis_is_given(&options->emphasis))
    run_state_reset_scores(state);
  *shapes = wanted;
  if (!emphasis_is_given(&options->emphasis))
    return true;
  picture_destroy(&state->weights);
  return weights_create(&options->emphasis, &state->picture, &state->weights, error);
}

// Changes how it searches, and for how long.
static void amend_search(const Options *options, RunState *state) {
  static const char *const reasons_to_go_on[] = {"shapes", "engine",  "seed",      "population",
                                                 "focus",  "weights", "max-bytes", NULL};
  RunOptions *saved = &state->options;
  if (options_have(options, "engine"))
    saved->engine = options->run.engine;
  if (options_have(options, "seed"))
    saved->search.seed = options->run.search.seed;
  if (options_have(options, "population"))
    saved->search.population = options->run.search.population;
  Budget more = options->run.budget;
  bool is_finished = run_state_is_finished(state);
  bool extends = !budgets_are_equal(more, (Budget){0}) &&
                 (is_finished || !budgets_are_equal(more, saved->budget));
  for (const char *const *name = reasons_to_go_on; *name; name++)
    extends |= is_finished && options_have(options, *name);
  // The app's runs may have no end, but a command must.
  if (extends || budgets_are_equal(state->pace.budget, (Budget){0}))
    run_state_extend(state, more);
}

// Takes over those of the file's outputs that the options do not replace.
static void inherit_outputs(Options *options, Outputs *saved) {
  Outputs *outputs = &options->outputs;
  if (!options_have(options, "output")) {
    outputs->drawings = saved->drawings;
    saved->drawings = (Paths){0};
  }
  if (!options_have(options, "output") && !options->frames) {
    outputs->frames = saved->frames;
    saved->frames = NULL;
  }
  if (!outputs->run_file) {
    outputs->run_file = saved->run_file;
    saved->run_file = NULL;
  }
  if (!outputs_path(outputs, 0))
    add_default_output(options);
}

static int resume(Options *options, RunFile *file) {
  Error error;
  inherit_outputs(options, &file->outputs);
  Job job = job_for(options, file->input);
  int status = job_check(&job, options->inputs.paths[0]);
  if (status)
    return status;
  if (!amend_problem(options, &file->state, &error))
    return report_failure(EXIT_FAILURE, &error);
  amend_search(options, &file->state);
  if (run_state_is_finished(&file->state) && !options->quiet)
    fputs("vitral: the run is finished; --time, --generations or -n would extend it\n", stderr);
  RunState state = file->state;
  file->state = (RunState){0};
  return job_carry_out(&job, state);
}

int command_resume(Options *options) { return with_run_file(options, resume); }
