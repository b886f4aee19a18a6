#include "app/job/log.h"

#include <errno.h>
#include <inttypes.h>
#include <omp.h>
#include <stdlib.h>
#include <unistd.h>

static const char HEADER[] = "seconds,generation,rmse\n";
enum { ROW_SIZE = 128 };
// The next row waits for this share of the run so far, and this many times as long as the last
// one took to measure.
static const double ROW_SHARE = 0.01, ROW_PATIENCE = 20;

static bool give_up(Log *log, Error *error) {
  fail(error, "cannot write %s: %s", log->path, strerror(errno));
  log_close(log);
  return false;
}

// A row that a full disk cuts short is taken back.
static bool append(Log *log, const char *row, Error *error) {
  int file = fileno(log->stream);
  off_t end = lseek(file, 0, SEEK_END);
  if (dprintf(file, "%s", row) >= 0)
    return true;
  int cause = errno;
  if (ftruncate(file, end) == 0)
    errno = cause;
  return give_up(log, error);
}

// A run that was killed may have logged more than it saved.
static long length_before(FILE *stream, int64_t generation) {
  long length = 0;
  for (char row[ROW_SIZE]; generation > 0 && fgets(row, sizeof row, stream);
       length = ftell(stream)) {
    const char *comma = strchr(row, ',');
    if (!comma || !strchr(row, '\n') || strtoll(comma + 1, NULL, 10) >= generation)
      break;
  }
  return length;
}

bool log_open(Log *log, const char *path, const Run *run, Error *error) {
  *log = (Log){.path = path, .last_generation = -1};
  if (!path)
    return true;
  log->stream = fopen(path, "a+e");
  long length = log->stream ? length_before(log->stream, run->state.pace.generation) : 0;
  if (!log->stream || ftruncate(fileno(log->stream), length) != 0)
    return give_up(log, error);
  return length > 0 || append(log, HEADER, error);
}

void log_close(Log *log) {
  if (log->stream)
    fclose(log->stream);
  log->stream = NULL;
}

bool log_is_due(const Log *log, const Run *run) {
  return run->state.pace.seconds >= log->next_seconds;
}

bool log_record(Log *log, Run *run, Error *error) {
  const Pace *pace = &run->state.pace;
  if (!log->stream || pace->generation == log->last_generation)
    return true;
  double start = omp_get_wtime();
  char row[ROW_SIZE];
  snprintf(row, sizeof row, "%.4f,%" PRId64 ",%.4f\n", pace->seconds, pace->generation,
           run_rmse(run));
  log->last_generation = pace->generation;
  log->next_seconds =
      pace->seconds + fmax(ROW_SHARE * pace->seconds, ROW_PATIENCE * (omp_get_wtime() - start));
  return append(log, row, error);
}
