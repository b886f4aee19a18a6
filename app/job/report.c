#include "app/job/report.h"

#include <jansson.h>
#include <omp.h>
#include <resolv.h>
#include <unistd.h>

#include "app/files/json.h"
#include "app/run/delegate.h"
#include "app/values/shape_values.h"
#include "core/memory.h"

enum { BAR_WIDTH = 24 };
static const double REDRAW_SECONDS = 0.1;
// The bar waits this many times as long as it took to draw.
static const double REDRAW_PATIENCE = 50;

static void print_duration(double seconds) {
  long whole = (long)fmin(ceil(seconds), 1e15);
  if (whole < 60)
    fprintf(stderr, "%ld s", whole);
  else if (whole < 3600)
    fprintf(stderr, "%ld min %02ld s", whole / 60, whole % 60);
  else
    fprintf(stderr, "%ld h %02ld min", whole / 3600, whole / 60 % 60);
}

void progress_bar_update(ProgressBar *bar, Run *run) {
  if (run->state.pace.seconds < bar->next_seconds || !isatty(STDERR_FILENO))
    return;
  double start = omp_get_wtime(), progress = pace_progress(&run->state.pace), rmse = run_rmse(run);
  char cells[BAR_WIDTH + 1] = {0};
  for (int cell = 0; cell < BAR_WIDTH; cell++)
    cells[cell] = cell < progress * BAR_WIDTH ? '#' : '.';
  fprintf(stderr, "\r[%s] %3.0f%%  rmse %.2f  %s", cells, 100 * progress, rmse,
          run->state.pace.budget.rmse > 0 ? "at most " : "");
  print_duration(run->state.pace.seconds * (1 - progress) / progress);
  fputs(" left\033[K", stderr);
  bar->is_on_screen = true;
  bar->next_seconds =
      run->state.pace.seconds + fmax(REDRAW_SECONDS, REDRAW_PATIENCE * (omp_get_wtime() - start));
}

void progress_bar_clear(ProgressBar *bar) {
  if (bar->is_on_screen)
    fputs("\r\033[K", stderr);
  bar->is_on_screen = false;
}

int report_failure(int status, const Error *error) {
  fprintf(stderr, "vitral: %s\n", error->message);
  return status;
}

// What was written.
typedef struct {
  const Job *job;
  const RunState *state;
  const Drawing *drawing;
  double rmse;
} Outcome;

static void print_drawing(const Outcome *outcome) {
  const RunState *state = outcome->state;
  const char *svg = outcome->drawing->placeholder.svg;
  int shapes = drawing_genome(outcome->drawing)->count;
  fprintf(stderr, "%s: %d %s%s", outcome->job->input, shapes,
          kinds_noun(problem_rules(&state->picture, &state->options.search).kinds),
          shapes == 1 ? "" : "s");
  if (svg)
    fprintf(stderr, " in %zu bytes", strlen(svg));
  fprintf(stderr, ", rmse %.2f at %dx%d", outcome->rmse, state->picture.width,
          state->picture.height);
}

static void print_outputs(const Outputs *outputs) {
  fputs(" ->", stderr);
  for (int index = 0; outputs_path(outputs, index); index++)
    fprintf(stderr, "%s %s", index ? "," : "", outputs_path(outputs, index));
  fputc('\n', stderr);
}

static void print_summary(const Outcome *outcome, const Run *run) {
  const Job *job = outcome->job;
  const Pace *pace = &run->state.pace;
  print_drawing(outcome);
  fprintf(stderr, ", %.2f s on %s (%s)", pace->seconds, run->engine->type->name,
          run->engine->device.name);
  print_outputs(job->outputs);
  if (!run_is_finished(run) && job->outputs->run_file)
    fprintf(stderr, "%s: stopped at %.0f%%; 'vitral resume' carries on from %s\n", job->input,
            floor(100 * pace_progress(pace)), job->outputs->run_file);
  else if (run_is_finished(run) && pace->budget.rmse > 0 && outcome->rmse > pace->budget.rmse)
    fprintf(stderr, "%s: rmse %g was not reached; more shapes or a longer --time may reach it\n",
            job->input, pace->budget.rmse);
}

static json_t *data_uri_of(const char *svg) {
  size_t size = (strlen(svg) + 2) / 3 * 4 + 1;
  char *letters = memory_allocate(size, 1);
  b64_ntop((const uint8_t *)svg, strlen(svg), letters, size);
  json_t *uri = json_sprintf("data:image/svg+xml;base64,%s", letters);
  free(letters);
  return uri;
}

static json_t *search_to_json(const Run *run) {
  const RunState *state = &run->state;
  json_t *json = json_pack("{ss so sI sI sf}", "engine", run->engine->type->name, "device",
                           json_text(run->engine->device.name), "generations",
                           (json_int_t)state->pace.generation, "evaluations",
                           (json_int_t)state->snapshot.evaluations, "seconds", state->pace.seconds);
  if (state->options.resources.delegate)
    state->options.resources.delegate->describe(run, json);
  return json;
}

// `run` may be NULL.
static json_t *outcome_to_json(const Outcome *outcome, const Run *run) {
  const Job *job = outcome->job;
  const char *svg = outcome->drawing->placeholder.svg;
  json_t *outputs = json_array();
  for (int index = 0; outputs_path(job->outputs, index); index++)
    json_array_append_new(outputs, json_text(outputs_path(job->outputs, index)));
  json_t *json =
      json_pack("{so si si si sf}", "input", json_text(job->input), "width",
                outcome->state->picture.width, "height", outcome->state->picture.height, "shapes",
                drawing_genome(outcome->drawing)->count, "rmse", outcome->rmse);
  json = run ? json_joined(json, search_to_json(run)) : json;
  json = json_joined(json, json_pack("{sb so}", "finished", run_state_is_finished(outcome->state),
                                     "outputs", outputs));
  return svg ? json_joined(json, json_pack("{si so}", "bytes", (int)strlen(svg), "data_uri",
                                           data_uri_of(svg)))
             : json;
}

bool report_result(const Job *job, Run *run, const Drawing *drawing, Error *error) {
  const Placeholder *placeholder = &drawing->placeholder;
  Outcome outcome = {job, &run->state, drawing, 0};
  if (!job->options->quiet || job->options->json)
    outcome.rmse = placeholder->svg ? placeholder->rmse : run_rmse(run);
  // The lock keeps the lines of a batch's threads apart.
  flockfile(stderr);
  if (!job->options->quiet)
    print_summary(&outcome, run);
  bool printed = !job->options->json || json_print_line(outcome_to_json(&outcome, run), error);
  funlockfile(stderr);
  return printed;
}

bool report_rendering(const Job *job, const RunState *state, const Drawing *drawing, Error *error) {
  Outcome outcome = {job, state, drawing, drawing->placeholder.rmse};
  if (drawing->placeholder.svg && !job->options->quiet) {
    print_drawing(&outcome);
    print_outputs(job->outputs);
  }
  if (!job->options->json)
    return true;
  if (!drawing->placeholder.svg) {
    Target target = target_create(&state->picture, NULL);
    outcome.rmse = raster_rmse(drawing->genome, &target, drawing->threads);
    target_destroy(&target);
  }
  return json_print_line(outcome_to_json(&outcome, NULL), error);
}
