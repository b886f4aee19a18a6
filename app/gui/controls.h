// The sidebar's controls for the search.
#pragma once

#include "app/gui/app.h"

void controls_show_search(App *app);
