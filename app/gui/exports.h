// The controls that write drawings.
#pragma once

#include "app/gui/app.h"

// For the sidebar.
void exports_show_usual(App *app);

// For a sheet: every format, and its settings.
void exports_show_all(App *app);
