// Measuring a run for the window, in a small share of the search's time.
#pragma once

#include "app/gui/news.h"
#include "app/run/run.h"

// Zero has everything due.
typedef struct {
  double next_error, next_costs, next_tiles; // On the clock.
  double generations, seconds;               // Sums that fade, for the rate.
  double best_score, best_error;             // At the last reading.
  bool is_timing;
} Gauges;

// These go around a step. A pipeline has its stages timed in an occasional one.
void gauges_begin_step(Gauges *gauges, const Run *run, Facts *facts);
void gauges_end_step(Gauges *gauges, const Run *run, RunStep step, Facts *facts);

// Passes on the genomes, and measures their errors if that is due.
void gauges_read_error(Gauges *gauges, const Run *run, News *news);

// Breeds a step that the search does not keep, if its tiles or its costs are due. A failure is a
// failure of the run's engine.
bool gauges_sample(Gauges *gauges, const Run *run, bool wants_tiles, News *news, Error *error);
