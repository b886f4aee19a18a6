// What every program does first and last.
#pragma once

#include "core/error.h"

// Call it before any other thread starts.
void process_start(void);

// Fails if something that was printed did not reach stdout.
bool process_finish(Error *error);
