// The state of the window, and the flow of files through it.
#pragma once

#include "app/gui/dialog.h"
#include "app/gui/search.h"
#include "app/gui/stage.h"
#include "app/gui/ui.h"

typedef enum { SHEET_NONE, SHEET_SHORTCUTS, SHEET_COMMAND, SHEET_EXPORT } Sheet;

// Leaving the run, for another file or for good, once its work is saved or given up.
typedef struct {
  bool is_wanted, was_running;
  char *next; // The file to open, or NULL to quit.
} Departure;

typedef struct {
  GLFWwindow *window;
  Search *search;
  News news;
  PictureStage stage;
  RunOptions draft; // As the controls show them.
  Style style;
  Sheet sheet;
  Notice notice; // On the screen, unless it has no words.
  double notice_expires;
  Dialog dialog;
  OrderKind dialog_order; // What its answer is for.
  Departure departure;
  bool is_opening, is_over;
} App;

void app_order(App *app, OrderKind kind);
// Sends the draft to the search.
void app_order_options(App *app);
// The text is a value of --palette, or empty.
void app_set_palette(App *app, const char *text);
// Takes a file that the user chose or dropped.
void app_receive(App *app, const char *path);
void app_open(App *app, const char *path);

// Takes in the search's news and the dialog's answer, and departs if that is due.
void app_update(App *app);

bool app_has_run(const App *app);
void app_notify(App *app, bool is_error, const Error *words);

// Asks which file to open, or where to write one with this extension.
void app_ask_to_open(App *app);
void app_ask_to_write(App *app, OrderKind order, const char *extension);

// To the run's own file, if it has one.
void app_save(App *app);

// Opens the file, or with NULL quits, but asks first if that would lose work.
void app_depart(App *app, const char *next);
bool app_is_asking(const App *app);
void app_discard(App *app);
void app_stay(App *app);
