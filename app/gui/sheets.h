// What the window shows besides a run.
#pragma once

#include "app/gui/app.h"

// The invitation to open something.
void sheets_show_welcome(App *app, Box window);

// Whichever sheet is due, or the question of saving, and any notice.
void sheets_show(App *app, Box window);
