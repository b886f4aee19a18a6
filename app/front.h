// What `vitral` and `vitral-mpi` do with a command line.
#pragma once

#include "app/options/options.h"

typedef struct {
  const char *name, *version;
  bool (*parse)(int argc, char **argv, Options *options, Error *error);
  int (*obey)(Options *options, char **argv);
  const char *notes; // For the help, on what only this program does.
} Front;

// These return the exit status.
int front_run(const Front *front, int argc, char **argv);
int front_obey(Options *options, char **argv);
