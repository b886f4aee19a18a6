// A run as the command line sees it through: checked, watched, saved as it goes, and reported.
// These print their own complaints, and return the program's exit status.
#pragma once

#include "app/options/options.h"

typedef struct {
  const Options *options;
  const char *input; // The picture's name.
  Outputs *outputs;  // Gains a run file if the run is long or is cut short.
  Resources resources;
  bool is_in_batch;
} Job;

// Whether --skip-existing applies: every output is there, finished, and no older than the picture.
bool job_is_skipped(const Job *job);

// Fails if the path leads to the picture or the mask.
bool job_spares_inputs(const Job *job, const char *path, Error *error);

// Refuses files that cannot be written, or must not be. `resumed` is a run file that may be
// replaced although it is unfinished, or NULL.
int job_check(const Job *job, const char *resumed);

// Loads the picture, and sees a new run through.
int job_evolve(const Job *job);

// Takes over the state, and sees the run through.
int job_carry_out(const Job *job, RunState state);

// Writes every output of a state, whether or not the others fail. The last export also writes
// stdout and time-lapses, and leaves what it drew in `last`, to be destroyed. For the others that
// is NULL.
int job_export(const Job *job, const RunState *state, Drawing *last);

// Writes the working picture, if that was asked for.
int job_save_target(const Job *job, const RunState *state);
