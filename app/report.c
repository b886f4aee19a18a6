#include "app/report.h"

#include <jansson.h>
#include <omp.h>
#include <unistd.h>

#include "app/json.h"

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
  if (run->pace.seconds < bar->next_seconds || !isatty(STDERR_FILENO))
    return;
  double start = omp_get_wtime(), progress = pace_progress(&run->pace), rmse = run_rmse(run);
  char cells[BAR_WIDTH + 1] = {0};
  for (int cell = 0; cell < BAR_WIDTH; cell++)
    cells[cell] = cell < progress * BAR_WIDTH ? '#' : '.';
  fprintf(stderr, "\r[%s] %3.0f%%  rmse %.2f  %s", cells, 100 * progress, rmse,
          run->pace.budget.rmse > 0 ? "at most " : "");
  print_duration(run->pace.seconds * (1 - progress) / progress);
  fputs(" left\033[K", stderr);
  bar->is_on_screen = true;
  bar->next_seconds =
      run->pace.seconds + fmax(REDRAW_SECONDS, REDRAW_PATIENCE * (omp_get_wtime() - start));
}

void progress_bar_clear(ProgressBar *bar) {
  if (bar->is_on_screen)
    fputs("\r\033[K", stderr);
  bar->is_on_screen = false;
}

void report_summary(Run *run, const char *input, const Paths *outputs) {
  const Genome *genome = &run->snapshot.best;
  fprintf(stderr, "%s: %d %s%s, rmse %.2f at %dx%d, %.2f s on %s (%s) ->", input, genome->count,
          shape_kind_name((int)run->options.search.kind), genome->count == 1 ? "" : "s",
          run_rmse(run), genome->width, genome->height, run->pace.seconds, run->engine->type->name,
          run->engine->device.name);
  for (int index = 0; index < outputs->count; index++)
    fprintf(stderr, "%s %s", index ? "," : "", outputs->paths[index]);
  fputc('\n', stderr);
  if (run->pace.budget.rmse > 0 && !run->has_arrived)
    fprintf(stderr, "%s: rmse %g was not reached; more shapes or a longer --time may reach it\n",
            input, run->pace.budget.rmse);
}

bool report_json(Run *run, const char *input, Error *error) {
  const Genome *genome = &run->snapshot.best;
  return json_print_line(
      json_pack("{so si si si sf ss so sI sI sf}", "input", json_text(input), "width",
                genome->width, "height", genome->height, "shapes", genome->count, "rmse",
                run_rmse(run), "engine", run->engine->type->name, "device",
                json_text(run->engine->device.name), "generations",
                (json_int_t)run->pace.generation, "evaluations",
                (json_int_t)run->snapshot.evaluations, "seconds", run->pace.seconds),
      error);
}
