// The window itself: its events, and when a frame is drawn.
#pragma once

#include "app/options/options.h"

// Runs the app until its user quits.
bool window_run(const Options *options, Error *error);
