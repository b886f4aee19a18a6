// The course of a run, as CSV: seconds, generation and rmse.
#pragma once

#include <stdio.h>

#include "app/run/run.h"

// Zero is one that records nothing.
typedef struct {
  const char *path;
  FILE *stream;
  int64_t last_generation;
  double next_seconds;
} Log;

// Keeps the rows that the file has from before the run's present generation. `path` may be NULL.
bool log_open(Log *log, const char *path, const Run *run, Error *error);
void log_close(Log *log);

// Rows grow rarer as the run grows longer, so the file stays small.
bool log_is_due(const Log *log, const Run *run);

// Adds a whole row, or fails and closes the log.
bool log_record(Log *log, Run *run, Error *error);
