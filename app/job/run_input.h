// From a picture and the command line's options to a run that has not begun.
#pragma once

#include "app/options/options.h"

// Takes over a picture at its working size. A failure leaves the state empty.
bool run_input_adopt(Picture picture, const Options *options, RunState *state, Error *error);

// Likewise, from a file.
bool run_input_load(const char *path, const Options *options, RunState *state, Error *error);
