// What the command line can be asked to do. Each returns the exit status, and may fill in what the
// options leave out.
#pragma once

#include "app/options/options.h"

int command_evolve(Options *options);
int command_batch(const Options *options);
int command_resume(Options *options);
int command_render(Options *options);

// Its reports quote the command, whose words end with NULL.
int command_profile(const Options *options, char **argv);
