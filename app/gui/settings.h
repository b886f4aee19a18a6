// The app's side of the command line: the options that it takes, and those that it gives back.
#pragma once

#include "app/gui/news.h"
#include "app/options/options.h"

// As options_parse, but refuses what only `vitral` can do.
bool settings_parse(int argc, char **argv, Options *options, Error *error);
void settings_print_help(FILE *stream);

// The saved options, with those that the user gave in their place.
RunOptions settings_overlay(RunOptions saved, const Options *options);

bool settings_search_alike(const RunOptions *first, const RunOptions *second);

// The shell command that runs the same search, for as many generations, with no window.
// Free it afterwards.
char *settings_command(const Facts *facts, int output_size);

// NAME.vitral.EXTENSION for folder/NAME.jpg, or NAME.vitral for a run. Free it afterwards.
char *settings_file_name(const char *input, const char *extension);
