#include "app/gui/exports.h"

#include "app/gui/actions.h"

enum { FEWEST_BYTES = 200, USUAL_BYTES = 1000 };

static void show_format(App *app, const char *label, const char *extension, int width) {
  if (ui_button(label, width, BUTTON_PLAIN))
    app_ask_to_write(app, ORDER_WRITE, extension);
}

static void show_size(App *app) {
  ui_slider("Size", &app->style.long_side, 16, MAX_OUTPUT_SIZE, "%d px");
}

void exports_show_usual(App *app) {
  int width = ui_share(5);
  show_format(app, "SVG", "svg", width);
  ui_same_line();
  show_format(app, "PNG", "png", width);
  ui_same_line();
  show_format(app, "Run", "vitral", width);
  ui_same_line();
  if (ui_button("Mask", width, app->news.facts.has_weights ? BUTTON_PLAIN : BUTTON_DISABLED))
    app_ask_to_write(app, ORDER_WRITE_MASK, "weights.png");
  ui_tooltip("What you painted, as a picture for --weights");
  ui_same_line();
  actions_button(app, ACTION_FORMATS, NULL, width, app->style.allowance.max_bytes > 0);
  show_size(app);
}

static void show_timelapse(Timelapse *timelapse) {
  int shown = (int)ceil(timelapse->seconds), seconds = shown;
  ui_slider("Duration", &seconds, 1, MAX_TIMELAPSE_SECONDS, "%d s");
  if (seconds != shown)
    timelapse->seconds = seconds;
  ui_slider("Frames", &timelapse->frame_rate, 1, MAX_FRAME_RATE, "%d a second");
}

static void show_recording(App *app) {
  bool is_on = app->news.facts.is_recording;
  if (ui_button(is_on ? "Stop recording" : "Record the search…", ui_share(1),
                is_on ? BUTTON_LIT : BUTTON_PLAIN)) {
    if (is_on)
      app_order(app, ORDER_STOP_RECORDING);
    else
      app_ask_to_write(app, ORDER_RECORD, "frames");
  }
  ui_tooltip("Numbered PNGs in a folder, from now on");
}

static void show_allowance(Allowance *allowance) {
  bool is_limited = allowance->max_bytes > 0;
  if (ui_check("Limit", &is_limited))
    *allowance = (Allowance){.max_bytes = is_limited ? USUAL_BYTES : 0};
  ui_tooltip("Export only the shapes that fit an SVG of so many bytes");
  if (!is_limited)
    return;
  ui_slider("Bytes", &allowance->max_bytes, FEWEST_BYTES, MAX_PLACEHOLDER_BYTES, "%d");
  ui_check("Blur", &allowance->is_blurred);
}

void exports_show_all(App *app) {
  static const char *const formats[][2] = {
      {"SVG", "svg"}, {"PNG", "png"}, {"JPEG", "jpg"}, {"GIF", "gif"}, {"JSON", "json"}};
  int count = sizeof formats / sizeof formats[0], width = ui_share(count);
  for (int format = 0; format < count; format++) {
    if (format > 0)
      ui_same_line();
    show_format(app, formats[format][0], formats[format][1], width);
  }
  show_size(app);
  ui_heading("TIME-LAPSE");
  show_timelapse(&app->style.timelapse);
  show_recording(app);
  ui_heading("WEB PLACEHOLDER");
  show_allowance(&app->style.allowance);
}
