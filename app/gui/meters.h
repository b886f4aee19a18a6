// The figures of a run, and their charts.
#pragma once

#include "app/gui/news.h"

// The error and its plot, the speed, the engine and the device.
void meters_show_progress(const Facts *facts);

// Raster cost against compute cost.
void meters_show_costs(const Facts *facts);
