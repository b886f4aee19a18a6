#include "app/report.h"

#include <jansson.h>
#include <omp.h>
#include <unistd.h>

#include "app/json.h"
#include "app/shape_values.h"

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

static void print_summary(const Job *job, Run *run) {
  const RunState *state = &run->state;
  const Genome *genome = run_state_result(state);
  fprintf(stderr, "%s: %d %s%s, rmse %.2f at %dx%d, %.2f s on %s (%s) ->", job->input,
          genome->count, kinds_noun(run->problem.rules.kinds), genome->count == 1 ? "" : "s",
          run_rmse(run), genome->width, genome->height, state->pace.seconds,
          run->engine->type->name, run->engine->device.name);
  for (int index = 0; outputs_path(job->outputs, index); index++)
    fprintf(stderr, "%s %s", index ? "," : "", outputs_path(job->outputs, index));
  fputc('\n', stderr);
  if (!run_is_finished(run) && job->outputs->run_file)
    fprintf(stderr, "%s: stopped at %.0f%%; 'vitral resume' carries on from %s\n", job->input,
            floor(100 * pace_progress(&state->pace)), job->outputs->run_file);
  else if (run_is_finished(run) && state->pace.budget.rmse > 0 && !state->has_arrived)
    fprintf(stderr, "%s: rmse %g was not reached; more shapes or a longer --time may reach it\n",
            job->input, state->pace.budget.rmse);
}

static json_t *result_to_json(const Job *job, Run *run) {
  const RunState *state = &run->state;
  const Genome *genome = run_state_result(state);
  json_t *outputs = json_array();
  for (int index = 0; outputs_path(job->outputs, index); index++)
    json_array_append_new(outputs, json_text(outputs_path(job->outputs, index)));
  return json_pack("{so si si si sf ss so sI sI sf sb so}", "input", json_text(job->input), "width",
                   genome->width, "height", genome->height, "shapes", genome->count, "rmse",
                   run_rmse(run), "engine", run->engine->type->name, "device",
                   json_text(run->engine->device.name), "generations",
                   (json_int_t)state->pace.generation, "evaluations",
                   (json_int_t)state->snapshot.evaluations, "seconds", state->pace.seconds,
                   "finished", run_is_finished(run), "outputs", outputs);
}

bool report_result(const Job *job, Run *run, Error *error) {
  // The lock keeps the lines of a batch's threads apart.
  flockfile(stderr);
  if (!job->options->quiet)
    print_summary(job, run);
  bool printed = !job->options->json || json_print_line(result_to_json(job, run), error);
  funlockfile(stderr);
  return printed;
}
