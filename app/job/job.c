#include "app/job/job.h"

#include <omp.h>

#include "app/job/log.h"
#include "app/job/report.h"
#include "app/job/rescue.h"
#include "app/job/run_input.h"
#include "app/saved/run_file.h"
#include "app/saved/spare.h"

// A job under way.
typedef struct {
  const Job *job;
  Run run;
  Log log;
  Film film;
  ProgressBar bar;
  Rescue rescue;
  double next_save;
  bool has_saved;
  int status;
} Shift;

static void note_failure(Shift *shift, const Error *error) {
  progress_bar_clear(&shift->bar);
  shift->status = report_failure(EXIT_FAILURE, error);
}

static void record(Shift *shift) {
  Error error;
  if (!log_record(&shift->log, &shift->run, &error))
    note_failure(shift, &error);
}

static void film(Shift *shift) {
  Error error;
  if (!film_record(&shift->film, &shift->run, pace_progress(&shift->run.state.pace), &error))
    note_failure(shift, &error);
}

// Takes over a spare's path. Since nobody asked for it, a failure is only told.
static void adopt_spare(const Job *job, char *path, const Error *error) {
  if (!path) {
    report_failure(EXIT_FAILURE, error);
    return;
  }
  free(job->outputs->run_file);
  job->outputs->run_file = path;
  fprintf(stderr, "vitral: keeping the run in %s\n", path);
}

static void keep_run_file(const Job *job) {
  Error error;
  if (!job->outputs->run_file)
    adopt_spare(job, spare_find(job->outputs, job->input, &error), &error);
}

// After a last save that failed, sees to it that some run file holds the work.
static void salvage(const Job *job, const RunState *state) {
  Error error;
  if (!job->outputs->run_file || !run_file_save(job->outputs, state, job->input, &error))
    adopt_spare(job, spare_write(job->outputs, state, job->input, &error), &error);
}

// A save that fails does not end the search, since the next may succeed.
static void save_if_due(Shift *shift) {
  if (omp_get_wtime() < shift->next_save)
    return;
  progress_bar_clear(&shift->bar);
  keep_run_file(shift->job);
  if (!run_is_finished(&shift->run))
    job_export(shift->job, &shift->run.state, NULL);
  shift->has_saved = true;
  shift->next_save = omp_get_wtime() + shift->job->options->save_seconds;
}

static bool step(Shift *shift, Error *error) {
  RunStep step;
  rescue_allow(&shift->rescue);
  bool advanced = run_begin_step(&shift->run, &step, error);
  rescue_defer(&shift->rescue);
  return advanced && run_end_step(&shift->run, step, error);
}

static bool search(Shift *shift, Error *error) {
  while (!run_is_finished(&shift->run)) {
    if (log_is_due(&shift->log, &shift->run))
      record(shift);
    film(shift);
    if (!step(shift, error))
      return false;
    save_if_due(shift);
    if (!shift->job->options->quiet && !shift->job->is_in_batch)
      progress_bar_update(&shift->bar, &shift->run);
  }
  return true;
}

// Saves and reports the run, finished or not.
static void conclude(void *context) {
  Shift *shift = context;
  const Job *job = shift->job;
  Error error;
  progress_bar_clear(&shift->bar);
  // A batch does a short run over again, which is simpler for its user than resuming it.
  bool is_worth_keeping = !job->is_in_batch || shift->has_saved;
  // A blank canvas must not replace what an earlier run drew.
  bool is_stillborn = shift->rescue.has_failed && shift->run.state.pace.generation == 0;
  if (is_stillborn || (!run_is_finished(&shift->run) && !is_worth_keeping))
    return;
  if (!run_is_finished(&shift->run))
    keep_run_file(job);
  Drawing drawing;
  bool saved = job_export(job, &shift->run.state, &drawing) == EXIT_SUCCESS;
  if (!saved && is_worth_keeping)
    salvage(job, &shift->run.state);
  record(shift);
  film(shift);
  if (!saved)
    shift->status = EXIT_FAILURE;
  else if (!report_result(job, &shift->run, &drawing, &error))
    note_failure(shift, &error);
  drawing_destroy(&drawing);
}

static void work(Shift *shift) {
  Error error;
  rescue_enlist(&shift->rescue, conclude, shift);
  shift->next_save = omp_get_wtime() + shift->job->options->save_seconds;
  shift->rescue.has_failed = !search(shift, &error);
  if (shift->rescue.has_failed)
    note_failure(shift, &error);
  conclude(shift);
  rescue_dismiss(&shift->rescue);
}

int job_carry_out(const Job *job, RunState state) {
  Error error;
  Shift shift = {.job = job, .status = job_save_target(job, &state)};
  state.options.resources = job->resources;
  if (run_start(&shift.run, state, &error) &&
      placeholder_check(job->outputs->style.allowance, &shift.run.state, &error) &&
      job_open_film(job, &shift.run, &shift.film, &error) &&
      log_open(&shift.log, job->options->log, &shift.run, &error))
    work(&shift);
  else
    note_failure(&shift, &error);
  log_close(&shift.log);
  film_close(&shift.film);
  run_destroy(&shift.run);
  return shift.status;
}

int job_evolve(const Job *job) {
  Error error;
  RunState state;
  return run_input_load(job->input, job->options, &state, &error)
             ? job_carry_out(job, state)
             : report_failure(EXIT_FAILURE, &error);
}
