// What the mouse does on the stage: zoom, pan, slide the wipe, and paint.
#pragma once

#include "app/gui/stage.h"
#include "app/gui/ui.h"

// `framing` is of the pane that the pointer is in. Returns whether a stroke has ended.
bool gestures_follow(PictureStage *stage, Pointer pointer, Framing framing);

// Where the wipe stands in the window.
int gestures_wipe_position(const PictureStage *stage, Framing framing);
