// What the command line tells of a run: progress and a summary on stderr, and JSON on stdout.
#pragma once

#include <stdlib.h>

#include "app/job/job.h"
#include "app/run/run.h"

enum { EXIT_USAGE = 2 };

// Zero is one that has not been drawn yet.
typedef struct {
  double next_seconds;
  bool is_on_screen;
} ProgressBar;

// Draws only on a terminal, and seldom enough that measuring the error costs little.
void progress_bar_update(ProgressBar *bar, Run *run);
void progress_bar_clear(ProgressBar *bar);

// Prints the error, and returns the status.
int report_failure(int status, const Error *error);

// The summary and the JSON, as far as the job's options ask for them.
bool report_result(const Job *job, Run *run, const Drawing *drawing, Error *error);

// The same for a drawing with no search. Only a placeholder gets a summary.
bool report_rendering(const Job *job, const RunState *state, const Drawing *drawing, Error *error);
