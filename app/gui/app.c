#include "app/gui/app.h"

#include <GLFW/glfw3.h>
#include <stdlib.h>

#include "app/gui/settings.h"
#include "app/values/palette.h"

// Errors stay until they are dismissed.
static const double NOTICE_SECONDS = 4;

void app_order(App *app, OrderKind kind) { search_order(app->search, (Order){.kind = kind}); }

bool app_has_run(const App *app) { return app->news.facts.activity != ACTIVITY_NONE; }

void app_notify(App *app, bool is_error, const Error *words) {
  app->notice = (Notice){.is_error = is_error, .words = *words};
  app->notice_expires = is_error ? INFINITY : glfwGetTime() + NOTICE_SECONDS;
}

void app_order_options(App *app) {
  search_order(app->search, (Order){ORDER_SET_OPTIONS, .options = app->draft});
}

void app_set_palette(App *app, const char *text) {
  Error error;
  Palette palette = {0};
  if (*text && !palette_load(text, &palette, &error)) {
    app_notify(app, true, &error);
    return;
  }
  app->draft.search.palette = palette;
  app_order_options(app);
}

void app_receive(App *app, const char *path) {
  if (app_has_run(app) && path_has_extension(path, "gpl"))
    app_set_palette(app, path);
  else
    app_depart(app, path);
}

static void order_file(App *app, OrderKind kind, const char *path) {
  search_order(app->search, (Order){kind, text_printed("%s", path), .style = app->style});
}

void app_open(App *app, const char *path) {
  app->is_opening = true;
  order_file(app, ORDER_OPEN, path);
}

static void ask(App *app, OrderKind order, const char *title, const char *suggestion) {
  Error error;
  app->dialog_order = order;
  if (!dialog_show(&app->dialog, title, suggestion, glfwPostEmptyEvent, &error))
    app_notify(app, true, &error);
}

void app_ask_to_open(App *app) { ask(app, ORDER_OPEN, "Open a picture or a run", NULL); }

void app_ask_to_write(App *app, OrderKind order, const char *extension) {
  const Facts *facts = &app->news.facts;
  char *name = settings_file_name(facts->input, extension);
  char *path = path_beside(*facts->run_file ? facts->run_file : facts->input, name);
  ask(app, order, "Save as", path);
  free(path);
  free(name);
}

void app_save(App *app) {
  if (*app->news.facts.run_file)
    order_file(app, ORDER_WRITE, app->news.facts.run_file);
  else
    app_ask_to_write(app, ORDER_WRITE, "vitral");
}

// The run is paused first, or it would have new work by the time that it was saved.
void app_depart(App *app, const char *next) {
  Departure *departure = &app->departure;
  bool is_running = app->news.facts.activity == ACTIVITY_RUNNING;
  free(departure->next);
  *departure = (Departure){true, departure->was_running || is_running,
                           next ? text_printed("%s", next) : NULL};
  app->sheet = SHEET_NONE;
  if (is_running)
    app_order(app, ORDER_PAUSE);
}

bool app_is_asking(const App *app) {
  return app->departure.is_wanted && app->news.facts.has_unsaved_work;
}

void app_stay(App *app) {
  if (app->departure.was_running && !app->is_over)
    app_order(app, ORDER_START);
  free(app->departure.next);
  app->departure = (Departure){0};
}

// If the next file does not open, the old run goes on as it did.
void app_discard(App *app) {
  char *next = app->departure.next;
  app->departure.next = NULL;
  app->is_over = !next;
  app_stay(app);
  if (next)
    app_open(app, next);
  free(next);
}

static void take_news(App *app) {
  News fresh = {0};
  search_collect(app->search, &fresh);
  const Notice *notice = &fresh.facts.notice;
  if (notice->number != app->news.facts.notice.number)
    app_notify(app, notice->is_error, &notice->words);
  bool is_another_run = fresh.photo.pixels;
  if (is_another_run)
    picture_destroy(&app->news.tiles.sheet);
  if (is_another_run && *fresh.facts.run_file)
    app->style = fresh.facts.style;
  stage_take_news(&app->stage, &fresh, &app->news);
  news_pass(&app->news, &fresh);
  // Weights that lack a stroke would undo it.
  if (is_another_run ||
      (search_has_obeyed(app->search, &app->news.facts) && !app->stage.is_painting))
    stage_take_weights(&app->stage, &app->news.weights);
}

void app_update(App *app) {
  take_news(app);
  const char *path = dialog_take_answer(&app->dialog);
  if (path && app->dialog_order == ORDER_OPEN)
    app_receive(app, path);
  else if (path)
    order_file(app, app->dialog_order, path);
  if (glfwGetTime() >= app->notice_expires)
    app->notice = (Notice){0};
  if (!search_has_obeyed(app->search, &app->news.facts))
    return;
  app->is_opening = false;
  if (!ui_is_editing())
    app->draft = app->news.facts.options;
  if (app->departure.is_wanted && !app_is_asking(app))
    app_discard(app);
}
