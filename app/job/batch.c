// Many pictures, a thread to each.
#include "app/job/commands.h"

#include <pthread.h>
#include <stdatomic.h>

#include "app/job/batch_list.h"
#include "app/job/report.h"
#include "app/run/delegate.h"
#include "core/memory.h"

typedef struct {
  const Options *options;
  BatchList list;
  Resources share; // What each picture may use.
  atomic_int next, successes, failures, skips;
} Batch;

static Outputs outputs_for(const Options *options, const BatchItem *item) {
  Outputs outputs = {.style = options->outputs.style};
  char *base = path_in_folder(options->folder, item->name);
  for (int format = 0; output_format_name(format); format++)
    if (options->formats >> format & 1)
      outputs_add(&outputs, text_printed("%s.%s", base, output_format_name(format)), &(Error){0});
  if (options->frames)
    outputs.frames = path_in_folder(options->frames, item->name);
  free(base);
  return outputs;
}

static bool evolve(const Batch *batch, const Job *job) {
  for (int index = 0; outputs_path(job->outputs, index); index++)
    if (batch_list_has_file(&batch->list, outputs_path(job->outputs, index))) {
      Error error;
      fail_as_input(outputs_path(job->outputs, index), &error);
      return !report_failure(EXIT_FAILURE, &error);
    }
  return job_check(job, NULL) == EXIT_SUCCESS && job_evolve(job) == EXIT_SUCCESS;
}

static bool is_called_off(const Batch *batch) {
  return batch->share.delegate && batch->share.delegate->has_failed;
}

static void *work(void *context) {
  Batch *batch = context;
  for (int index; !is_called_off(batch) && (index = batch->next++) < batch->list.count;) {
    const BatchItem *item = &batch->list.items[index];
    Outputs outputs = outputs_for(batch->options, item);
    Job job = {batch->options, item->path, &outputs, batch->share, true};
    if (job_is_skipped(&job))
      batch->skips++;
    else if (evolve(batch, &job))
      batch->successes++;
    else
      batch->failures++;
    outputs_destroy(&outputs);
  }
  return NULL;
}

// How many pictures to have under way at once, or 0 on failure.
static int hire(const Batch *batch, Error *error) {
  Delegate *delegate = batch->share.delegate;
  return delegate && delegate->open_batch ? delegate->open_batch(delegate, batch->list.count, error)
                                          : resources_threads(batch->share);
}

// These threads are not OpenMP's, so that each can lead a team of its own.
static void spread(Batch *batch, int most_workers) {
  int threads = resources_threads(batch->share), helpers = 0;
  int workers = clamp_int(batch->list.count, 1, most_workers);
  pthread_t *crew = memory_allocate((size_t)workers, sizeof *crew);
  batch->share.threads = max_int(1, threads / workers);
  while (helpers + 1 < workers && pthread_create(&crew[helpers], NULL, work, batch) == 0)
    helpers++;
  work(batch);
  while (helpers > 0)
    pthread_join(crew[--helpers], NULL);
  free(crew);
}

int command_batch(const Options *options) {
  Error error;
  Paths pictures = {0};
  int status = EXIT_SUCCESS;
  if (!path_make_folders(options->folder, &error))
    return report_failure(EXIT_FAILURE, &error);
  for (int index = 0; index < options->inputs.count; index++)
    if (!batch_gather(&pictures, options->inputs.paths[index], &error))
      status = report_failure(EXIT_FAILURE, &error);
  Batch batch = {options, batch_list_create(&pictures), .share = options->run.resources};
  paths_destroy(&pictures);
  int workers = hire(&batch, &error);
  if (workers > 0)
    spread(&batch, workers);
  else
    status = report_failure(EXIT_FAILURE, &error);
  if (workers > 0 && !options->quiet)
    fprintf(stderr, "vitral: %d done, %d skipped, %d failed\n", batch.successes, batch.skips,
            batch.failures);
  batch_list_destroy(&batch.list);
  return batch.failures ? EXIT_FAILURE : status;
}
