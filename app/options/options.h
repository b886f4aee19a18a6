// The command line.
#pragma once

#include <stdio.h>

#include "app/input/weights.h"
#include "app/output/output.h"

// Bits, so that an option can name all the commands that take it.
typedef enum {
  COMMAND_EVOLVE = 1,
  COMMAND_RESUME = 2,
  COMMAND_RENDER = 4,
  COMMAND_ENGINES = 8,
  COMMAND_PROFILE = 16,
} Command;

// The word for the command 1 << bit, which is empty for a new run; NULL past the last.
const char *command_word(int bit);

enum { MAX_ROSTER = 256 };

// Engines to deal out by rank, round and round. See engine_name.
typedef struct {
  int count;
  int engines[MAX_ROSTER];
} Roster;

// Lone strings belong to `argv`, and are NULL if not given.
typedef struct {
  Command command;
  Paths inputs;
  Outputs outputs;
  RunOptions run;
  Emphasis emphasis;
  int size; // The long side to work at; 0 keeps the picture's own.
  double save_seconds;
  const char *log, *frames, *target, *folder;
  unsigned formats; // A bit for each of output_format_name's.
  Paths reports;    // Of a profile.
  unsigned engines; // To profile: a bit for each of engine_name's.
  Roster roster;    // Only where there are ranks.
  bool has_ranks;
  bool sweep, force, skip_existing, json, quiet, help, version;
  uint64_t given; // A bit for each option.
} Options;

// Fails on a mistake in usage, naming the option. Destroy the options afterwards, also on failure.
bool options_parse(int argc, char **argv, Options *options, Error *error);
void options_destroy(Options *options);

// The same for vitral-mpi, whose --engine is a roster.
bool options_parse_for_ranks(int argc, char **argv, Options *options, Error *error);

// Whether the user gave the option with this long name.
bool options_have(const Options *options, const char *name);

// A run file's style, as far as the options do not replace it.
Style options_style(const Options *options, Style saved);

void options_print_help(FILE *stream, const char *program, const char *notes);
