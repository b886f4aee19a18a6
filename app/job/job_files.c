// The checking and writing of a job's files.
#include "app/job/job.h"

#include <sys/stat.h>

#include "app/files/whole_file.h"
#include "app/job/report.h"
#include "app/saved/run_file.h"

// In nanoseconds, or -1 for what is no file with something in it.
static int64_t time_of_change(const char *path) {
  struct stat status;
  if (path_is_stream(path) || stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
      status.st_size == 0)
    return -1;
  return (int64_t)status.st_mtim.tv_sec * 1000000000 + status.st_mtim.tv_nsec;
}

bool job_is_skipped(const Job *job) {
  if (!job->options->skip_existing)
    return false;
  for (int index = 0; outputs_path(job->outputs, index); index++) {
    int64_t changed = time_of_change(outputs_path(job->outputs, index));
    if (changed < 0 || changed < time_of_change(job->input))
      return false;
  }
  const char *run_file = job->outputs->run_file;
  return !run_file || run_file_check_replaceable(run_file, &(Error){0});
}

static Inputs inputs_of(const Job *job) {
  return (Inputs){job->input, job->options->emphasis.mask};
}

// Compares a path with the outputs from `first` on.
static bool check_unique(const Job *job, const char *path, int first, Error *error) {
  for (const char *other; (other = outputs_path(job->outputs, first)); first++)
    if (paths_lead_together(path, other))
      return fail(error, "the output %s is named twice", path);
  return true;
}

static int check_path(const Job *job, const char *path, int first_other) {
  Error error;
  if (path && !(output_spares(path, inputs_of(job), &error) &&
                check_unique(job, path, first_other, &error) &&
                drawing_check(job->outputs->style, path, &error)))
    return report_failure(EXIT_USAGE, &error);
  return !path || whole_file_check(path, &error) ? EXIT_SUCCESS
                                                 : report_failure(EXIT_FAILURE, &error);
}

int job_check(const Job *job, const char *resumed) {
  int status = check_path(job, job->options->target, 0);
  status = status ? status : check_path(job, job->options->log, 0);
  for (int index = 0; !status && outputs_path(job->outputs, index); index++)
    status = check_path(job, outputs_path(job->outputs, index), index + 1);
  const char *run_file = job->outputs->run_file;
  if (status || !run_file || job->options->force ||
      (resumed && paths_lead_together(run_file, resumed)))
    return status;
  Error error;
  return run_file_check_replaceable(run_file, &error) ? EXIT_SUCCESS
                                                      : report_failure(EXIT_FAILURE, &error);
}

static int write_drawings(const Job *job, const Drawing *drawing, bool may_draw, bool is_last) {
  const Paths *paths = &job->outputs->drawings;
  int status = EXIT_SUCCESS;
  for (int index = 0; index < paths->count; index++) {
    Error error;
    const char *path = paths->paths[index];
    bool is_due =
        (path_is_stream(path) || may_draw) && (is_last || !drawing_waits_for_the_end(path));
    if (is_due && !drawing_write(drawing, path, &error))
      status = report_failure(EXIT_FAILURE, &error);
  }
  return status;
}

int job_export(const Job *job, const RunState *state, Drawing *last) {
  const Outputs *outputs = job->outputs;
  int status = EXIT_SUCCESS;
  Error error;
  // The run file comes first, since all the others can be made from it.
  if (outputs->run_file && !run_file_save(outputs, state, job->input, &error))
    status = report_failure(EXIT_FAILURE, &error);
  // An unfinished drawing would pass for done under --skip-existing.
  bool may_draw =
      run_state_is_finished(state) || !(job->is_in_batch || job->options->skip_existing);
  if (!last && !may_draw)
    return status;
  Drawing passing = {0}, *drawing = last ? last : &passing;
  if (!drawing_create(drawing, state, outputs->style, &error))
    status = report_failure(EXIT_FAILURE, &error);
  else if (write_drawings(job, drawing, may_draw, last != NULL) != EXIT_SUCCESS)
    status = EXIT_FAILURE;
  drawing_destroy(&passing);
  return status;
}

bool job_open_film(const Job *job, const Run *run, Film *film, Error *error) {
  const char *folder = job->outputs->frames;
  if (!folder)
    return true;
  if (!film_open(film, folder, job->outputs->style, inputs_of(job), error))
    return false;
  if (job->options->command == COMMAND_RESUME) {
    film_catch_up(film, run);
    return true;
  }
  return film->written == 0 || job->options->force
             ? film_clear(film, error)
             : fail(error, "%s already holds frames; --force replaces them", folder);
}

int job_save_target(const Job *job, const RunState *state) {
  Error error;
  const char *path = job->options->target;
  return !path || output_write_picture(path, &state->picture, &error)
             ? EXIT_SUCCESS
             : report_failure(EXIT_FAILURE, &error);
}
