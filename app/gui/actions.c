#include "app/gui/actions.h"

#include <GLFW/glfw3.h>

static const double ZOOM_PER_PRESS = 1.5;

static void set_view(App *app, int view) {
  PictureStage *stage = &app->stage;
  if ((view == VIEW_POPULATION) != (stage->view == VIEW_POPULATION)) {
    app_order(app, view == VIEW_POPULATION ? ORDER_SHOW_TILES : ORDER_HIDE_TILES);
    stage_fit(stage);
  }
  stage->view = (ViewKind)view;
  stage->drawn = (Framing){0};
}

static void set_tool(App *app, int tool) {
  app->stage.tool = (Tool)tool;
  if (tool != TOOL_HAND && app->stage.view == VIEW_POPULATION)
    set_view(app, VIEW_SIDE_BY_SIDE);
}

static void resize_brush(App *app, int way) {
  int *size = &app->stage.brush_size;
  *size = clamp_int(*size + way * (1 + *size / 5), 1, LARGEST_BRUSH);
}

static void toggle_live(App *app, int unused) {
  (void)unused;
  app->stage.shows_working = !app->stage.shows_working;
  app->stage.drawn = (Framing){0};
}

static void zoom(App *app, int way) {
  if (way)
    stage_zoom(&app->stage, pow(ZOOM_PER_PRESS, way));
  else
    stage_fit(&app->stage);
}

static void order(App *app, int kind) { app_order(app, (OrderKind)kind); }

static void toggle_sheet(App *app, int sheet) {
  app->sheet = (int)app->sheet == sheet ? SHEET_NONE : (Sheet)sheet;
}

static void go_back(App *app) {
  if (*app->notice.words.message)
    app->notice = (Notice){0};
  else if (app->sheet != SHEET_NONE)
    app->sheet = SHEET_NONE;
  else
    app_stay(app);
}

static void handle(App *app, int name) {
  if (name == ACTION_PLAY)
    app_order(app, app->news.facts.activity == ACTIVITY_RUNNING ? ORDER_PAUSE : ORDER_START);
  else if (name == ACTION_OPEN)
    app_ask_to_open(app);
  else if (name == ACTION_SAVE)
    app_save(app);
  else if (name == ACTION_EXPORT)
    app_ask_to_write(app, ORDER_WRITE, "svg");
  else if (name == ACTION_BACK)
    go_back(app);
  else if (name == ACTION_DISCARD)
    app_discard(app);
  else
    app_depart(app, NULL);
}

// clang-format off
const Action actions[ACTION_COUNT] = {
  {"Side by side", "The target beside the shapes", "1", '1', false, true, set_view, VIEW_SIDE_BY_SIDE},
  {"Wipe", "The two under a sliding wipe", "2", '2', false, true, set_view, VIEW_WIPE},
  {"Shapes", "The shapes alone", "3", '3', false, true, set_view, VIEW_SHAPES},
  {"Error", "A heat map of the error", "4", '4', false, true, set_view, VIEW_ERROR},
  {"Outlines", "The shapes' outlines", "5", '5', false, true, set_view, VIEW_OUTLINES},
  {"Population", "The parent and its children", "6", '6', false, true, set_view, VIEW_POPULATION},
  {"Hand", "Put the brush away", "H", 'H', false, true, set_tool, TOOL_HAND},
  {"Brush", "Paint where detail matters", "B", 'B', false, true, set_tool, TOOL_BRUSH},
  {"Eraser", "Erase what was painted", "E", 'E', false, true, set_tool, TOOL_ERASER},
  {NULL, "A smaller brush", "[", '[', false, true, resize_brush, -1},
  {NULL, "A larger brush", "]", ']', false, true, resize_brush, 1},
  {"Clear", "Clear all that was painted", "Delete", GLFW_KEY_DELETE, false, true, order, ORDER_SET_WEIGHTS},
  {"Live", "The genome at work, or the best", "L", 'L', false, true, toggle_live, 0},
  {NULL, "Zoom in", "+", '=', false, true, zoom, 1},
  {NULL, "Zoom out", "-", '-', false, true, zoom, -1},
  {NULL, "Fit the window", "0", '0', false, true, zoom, 0},
  {"Start", "Start or pause", "Space", ' ', false, true, handle, ACTION_PLAY},
  {"Step", "Run one generation", "S", 'S', false, true, order, ORDER_STEP},
  {"Restart", "Start from a blank canvas", "Ctrl+R", 'R', true, true, order, ORDER_RESTART},
  {"Open…", "Open a picture or a run", "Ctrl+O", 'O', true, false, handle, ACTION_OPEN},
  {"Save", "Save the run", "Ctrl+S", 'S', true, true, handle, ACTION_SAVE},
  {NULL, "Export, by the name's extension", "Ctrl+E", 'E', true, true, handle, ACTION_EXPORT},
  {"More", "Every format, and its settings", "X", 'X', false, true, toggle_sheet, SHEET_EXPORT},
  {"Command", "The same search, headless", "C", 'C', false, true, toggle_sheet, SHEET_COMMAND},
  {"Keys", "List the shortcuts", "F1", GLFW_KEY_F1, false, false, toggle_sheet, SHEET_SHORTCUTS},
  {NULL, "Dismiss or cancel", "Esc", GLFW_KEY_ESCAPE, false, false, handle, ACTION_BACK},
  {"Discard", "When asked, leave unsaved", "Ctrl+D", 'D', true, true, handle, ACTION_DISCARD},
  {NULL, "Quit", "Ctrl+Q", 'Q', true, false, handle, ACTION_QUIT},
};
// clang-format on

static bool is_possible(const App *app, const Action *action) {
  ptrdiff_t name = action - actions;
  if (app->departure.is_wanted)
    return name == ACTION_SAVE || name == ACTION_DISCARD || name == ACTION_BACK;
  // While a file opens, the run on the screen is not the one that an order would reach.
  return name != ACTION_DISCARD && (!action->needs_run || (app_has_run(app) && !app->is_opening));
}

void actions_press_key(App *app, int key, bool with_control) {
  for (const Action *action = actions; action < actions + ACTION_COUNT; action++)
    if (action->key == key && action->with_control == with_control && is_possible(app, action))
      action->perform(app, action->argument);
}

void actions_button(App *app, int name, const char *label, int width, bool is_lit) {
  const Action *action = &actions[name];
  char tooltip[96];
  if (ui_button(label ? label : action->label, width, is_lit ? BUTTON_LIT : BUTTON_PLAIN) &&
      is_possible(app, action))
    action->perform(app, action->argument);
  snprintf(tooltip, sizeof tooltip, "%s  (%s)", action->help, action->shortcut);
  ui_tooltip(tooltip);
}
