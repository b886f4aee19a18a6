// The window while a run is open: the toolbar, the sidebar and the stage.
#pragma once

#include "app/gui/app.h"

void workspace_show(App *app, Box window);
