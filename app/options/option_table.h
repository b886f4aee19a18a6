// Every option: its names, its values and where they go.
#pragma once

#include "app/options/options.h"
#include "app/values/values.h"

typedef enum {
  VALUE_NONE,
  VALUE_INTEGER,
  VALUE_LONG_INTEGER,
  VALUE_NUMBER,
  VALUE_CHOICE,
  VALUE_CHOICES, // With commas between them.
  VALUE_DURATION,
  VALUE_COLOUR,
  VALUE_KINDS,
  VALUE_STROKES,
  VALUE_PALETTE, // Its errors are whole sentences.
  VALUE_FOCUS,
  VALUE_PATH, // If the argument is FILE.EXTENSION, it must have that extension.
  VALUE_PATHS,
  VALUE_OUTPUT,
} ValueType;

typedef struct {
  char letter;
  const char *name, *argument;
  unsigned commands;
  ValueType type;
  size_t offset; // In Options.
  const char *help;
  double least, most;
  ChoiceName *choices;
} Option;

// One for each bit of Options.given.
enum { MAX_OPTIONS = 64 };

// Ends with an option that has no name.
extern const Option option_table[];

// On failure, the error says what was expected.
bool option_store(const Option *option, const char *text, Options *options, Error *error);

void option_print_help(const Option *option, FILE *stream);
