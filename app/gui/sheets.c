#include "app/gui/sheets.h"

#include <GLFW/glfw3.h>
#include <stdlib.h>

#include "app/gui/actions.h"
#include "app/gui/exports.h"
#include "app/gui/settings.h"

static Point centre_of(Box box) {
  return (Point){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

// A rose window of translucent triangles, once round the hues.
static void draw_emblem(Point centre, int radius) {
  enum { PANES = 12 };
  static const double corners[3][2] = {{0, 1}, {1.1, 0.62}, {-3.4, 0.3}}; // Turn and reach.
  for (int pane = 0; pane < PANES; pane++) {
    double angle = 2 * M_PI * pane / PANES;
    Point points[3];
    uint8_t channels[3];
    for (int index = 0; index < 3; index++) {
      double turned = angle + corners[index][0] * 0.7, reach = corners[index][1] * radius;
      points[index] =
          (Point){centre.x + (int)(reach * cos(turned)), centre.y + (int)(reach * sin(turned))};
      channels[index] = (uint8_t)(160 + 95 * cos(angle + 2 * M_PI * index / 3));
    }
    ui_draw_polygon(points, 3, (Colour){channels[0], channels[1], channels[2], 140});
  }
}

void sheets_show_welcome(App *app, Box window) {
  Point centre = centre_of(window);
  ui_begin_panel("welcome", window, theme.ground);
  draw_emblem((Point){centre.x, centre.y - ui_em(6)}, ui_em(7));
  ui_draw_text(FONT_LARGE, (Point){centre.x, centre.y + ui_em(2.2)}, 0.5F, theme.text,
               app->is_opening ? "Opening…" : "Drop a picture here");
  ui_draw_text(FONT_PLAIN, (Point){centre.x, centre.y + ui_em(4.4)}, 0.5F, theme.faint,
               "and watch it grow back as translucent shapes. A saved run works too.");
  ui_end();
  if (app->is_opening || app->sheet != SHEET_NONE)
    return;
  ui_begin_card("open", (Point){centre.x, centre.y + ui_em(6)}, 0, ui_em(12), theme.ground);
  actions_button(app, ACTION_OPEN, NULL, ui_share(1), true);
  ui_end();
}

static void begin_sheet(const char *title, double ems, Box window) {
  ui_begin_panel("veil", window, (Colour){0, 0, 0, 160});
  ui_end();
  ui_begin_card(title, centre_of(window), 0.5F, ui_em(ems), theme.panel);
  ui_text(FONT_LARGE, theme.text, title);
  ui_reserve(ui_em(0.2));
}

static void end_sheet(App *app) {
  if (ui_button("Close", ui_em(6), BUTTON_PLAIN))
    app->sheet = SHEET_NONE;
  ui_end();
}

static void show_shortcuts(App *app, Box window) {
  begin_sheet("Shortcuts", 42, window);
  int rows = divide_up(ACTION_COUNT, 2), pitch = ui_em(1.45);
  Box box = ui_reserve(rows * pitch);
  for (int name = 0; name < ACTION_COUNT; name++) {
    Point at = {box.left + name / rows * box_width(box) / 2, box.top + name % rows * pitch};
    ui_draw_text(FONT_PLAIN, at, 0, theme.accent, actions[name].shortcut);
    at.x += ui_em(4);
    ui_draw_text(FONT_PLAIN, at, 0, theme.text, actions[name].help);
  }
  end_sheet(app);
}

static void show_command(App *app, Box window) {
  const Facts *facts = &app->news.facts;
  char *command = settings_command(facts, app->style.long_side);
  begin_sheet("The same search, headless", 40, window);
  ui_text(FONT_CODE, theme.accent, command);
  ui_reserve(ui_em(0.2));
  ui_text(FONT_SMALL, theme.faint,
          "It starts afresh and anneals once over as many generations, so its shapes will differ. "
          "To carry on with these, save the run and use vitral resume.");
  if (facts->has_weights && !*facts->mask)
    ui_text(FONT_SMALL, theme.text, "It needs what you painted: export the mask first.");
  ui_reserve(ui_em(0.2));
  if (ui_button("Copy", ui_em(6), BUTTON_LIT)) {
    glfwSetClipboardString(app->window, command);
    app_notify(app, false, &(Error){"Copied the command"});
  }
  ui_same_line();
  end_sheet(app);
  free(command);
}

static void show_exports(App *app, Box window) {
  begin_sheet("Export", 26, window);
  exports_show_all(app);
  ui_reserve(ui_em(0.4));
  end_sheet(app);
}

static void show_question(App *app, Box window) {
  begin_sheet("Save this run?", 26, window);
  ui_text(FONT_PLAIN, theme.faint,
          "It has work that is not in a run file. Saved, it can be "
          "opened again and carried on.");
  ui_reserve(ui_em(0.4));
  int width = ui_share(3);
  actions_button(app, ACTION_SAVE, NULL, width, true);
  ui_same_line();
  actions_button(app, ACTION_DISCARD, NULL, width, false);
  ui_same_line();
  if (ui_button("Cancel", width, BUTTON_PLAIN))
    app_stay(app);
  ui_end();
}

static void show_notice(App *app, Box window) {
  const Notice *notice = &app->notice;
  int width = ui_text_width(FONT_PLAIN, notice->words.message) + ui_em(2.5);
  ui_begin_card("notice", (Point){centre_of(window).x, window.bottom - ui_em(2.5)}, 1,
                clamp_int(width, ui_em(8), ui_em(40)),
                notice->is_error ? theme.alarm : theme.control);
  ui_text(FONT_PLAIN, theme.text, notice->words.message);
  if (notice->is_error)
    actions_button(app, ACTION_BACK, "Dismiss", 0, false);
  ui_end();
}

void sheets_show(App *app, Box window) {
  if (app_is_asking(app))
    show_question(app, window);
  else if (app->sheet == SHEET_SHORTCUTS)
    show_shortcuts(app, window);
  else if (app->sheet == SHEET_COMMAND)
    show_command(app, window);
  else if (app->sheet == SHEET_EXPORT)
    show_exports(app, window);
  if (*app->notice.words.message)
    show_notice(app, window);
}
