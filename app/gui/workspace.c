#include "app/gui/workspace.h"

#include "app/gui/actions.h"
#include "app/gui/controls.h"
#include "app/gui/exports.h"
#include "app/gui/meters.h"

static const double SIDEBAR_EMS = 19.5, TOOLBAR_EMS = 2.9;

static void show_toolbar(App *app, Box box) {
  ui_begin_panel("toolbar", box, theme.panel);
  for (int view = 0; view < VIEW_COUNT; view++) {
    actions_button(app, ACTION_VIEW + view, NULL, 0, (int)app->stage.view == view);
    ui_same_line();
  }
  ui_text(FONT_PLAIN, theme.faint, " ");
  ui_same_line();
  actions_button(app, ACTION_LIVE, NULL, 0, app->stage.shows_working);
  ui_end();
}

static void show_files(App *app) {
  static const ActionName names[] = {ACTION_OPEN, ACTION_SAVE, ACTION_COMMAND};
  for (size_t index = 0; index < sizeof names / sizeof names[0]; index++) {
    actions_button(app, (int)names[index], NULL, 0, false);
    ui_same_line();
  }
  actions_button(app, ACTION_SHORTCUTS, NULL, ui_share(1), false);
}

static void show_transport(App *app) {
  bool is_running = app->news.facts.activity == ACTIVITY_RUNNING;
  int width = ui_share(3);
  actions_button(app, ACTION_PLAY, is_running ? "Pause" : "Start", width, !is_running);
  ui_same_line();
  actions_button(app, ACTION_STEP, NULL, width, false);
  ui_same_line();
  actions_button(app, ACTION_RESTART, NULL, width, false);
}

static void show_brush(App *app) {
  int width = ui_share(TOOL_COUNT + 1);
  for (int tool = 0; tool < TOOL_COUNT; tool++) {
    actions_button(app, ACTION_TOOL + tool, NULL, width, (int)app->stage.tool == tool);
    ui_same_line();
  }
  actions_button(app, ACTION_CLEAR, NULL, width, false);
  ui_slider("Brush", &app->stage.brush_size, 1, LARGEST_BRUSH, "%d%%");
}

static void show_sidebar(App *app, Box box) {
  ui_begin_panel("sidebar", box, theme.panel);
  show_files(app);
  ui_reserve(ui_em(0.3));
  meters_show_progress(&app->news.facts);
  meters_show_costs(&app->news.facts);
  show_transport(app);
  ui_heading("SEARCH");
  controls_show_search(app);
  ui_heading("WHERE DETAIL MATTERS");
  show_brush(app);
  ui_heading("EXPORT");
  exports_show_usual(app);
  ui_end();
}

void workspace_show(App *app, Box window) {
  int split = window.right - ui_em(SIDEBAR_EMS), top = ui_em(TOOLBAR_EMS);
  show_toolbar(app, (Box){0, 0, split, top});
  show_sidebar(app, (Box){split, 0, window.right, window.bottom});
  if (stage_show(&app->stage, &app->news, (Box){0, top, split, window.bottom}, window))
    search_order(app->search,
                 (Order){ORDER_SET_WEIGHTS, .weights = picture_copy(&app->stage.painted)});
}
