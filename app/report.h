// What the command line tells of a run: progress and a summary on stderr, and JSON on stdout.
#pragma once

#include "app/options.h"

// Zero is one that has not been drawn yet.
typedef struct {
  double next_seconds;
  bool is_on_screen;
} ProgressBar;

// Draws only on a terminal, and seldom enough that measuring the error costs little.
void progress_bar_update(ProgressBar *bar, Run *run);
void progress_bar_clear(ProgressBar *bar);

void report_summary(Run *run, const char *input, const Paths *outputs);
bool report_json(Run *run, const char *input, Error *error);
