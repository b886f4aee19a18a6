// What a button or a key can do, in one table from which the list of shortcuts is made too.
#pragma once

#include "app/gui/app.h"

typedef enum {
  ACTION_VIEW, // One for each ViewKind.
  ACTION_TOOL = ACTION_VIEW + VIEW_COUNT,
  ACTION_SMALLER_BRUSH = ACTION_TOOL + TOOL_COUNT,
  ACTION_LARGER_BRUSH,
  ACTION_CLEAR,
  ACTION_LIVE,
  ACTION_ZOOM_IN,
  ACTION_ZOOM_OUT,
  ACTION_FIT,
  ACTION_PLAY,
  ACTION_STEP,
  ACTION_RESTART,
  ACTION_OPEN,
  ACTION_SAVE,
  ACTION_EXPORT,
  ACTION_FORMATS,
  ACTION_COMMAND,
  ACTION_SHORTCUTS,
  ACTION_BACK,
  ACTION_DISCARD,
  ACTION_QUIT,
  ACTION_COUNT
} ActionName;

typedef struct Action Action;
struct Action {
  const char *label, *help, *shortcut;
  int key; // GLFW's.
  bool with_control, needs_run;
  void (*perform)(App *app, int argument);
  int argument;
};

extern const Action actions[ACTION_COUNT];

void actions_press_key(App *app, int key, bool with_control);

// A button, with a tooltip. The label may be NULL for the action's own; a width of 0 fits it.
void actions_button(App *app, int name, const char *label, int width, bool is_lit);
