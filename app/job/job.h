// A run as the command line sees it through: checked, watched, saved as it goes, and reported.
// These print their own complaints, and return the program's exit status.
#pragma once

#include "app/options/options.h"
#include "app/output/film.h"

typedef struct {
  const Options *options;
  const char *input; // The picture's name.
  Outputs *outputs;  // Gains a run file if the run is long or is cut short.
  Resources resources;
  bool is_in_batch;
} Job;

// Whether --skip-existing applies: every output is there, finished, and no older than the picture.
bool job_is_skipped(const Job *job);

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

// If the job asks for frames. A resumed run numbers on from those that are there, and a new one
// replaces them only under --force. Close the film afterwards, also on failure.
bool job_open_film(const Job *job, const Run *run, Film *film, Error *error);

// Writes the working picture, if that was asked for.
int job_save_target(const Job *job, const RunState *state);
