#include "app/gui/controls.h"

#include <stdlib.h>

#include "app/run/engines.h"
#include "app/values/palette.h"
#include "app/values/shape_values.h"

// The slider's end, which the command line's -n may pass.
enum { MOST_SLIDER_SHAPES = 20000 };

// Each returns whether the user changed the options.

static bool show_strokes(App *app) {
  Error error;
  char *old = strokes_as_text(app->draft.search.strokes);
  const char *text = ui_field("Stroke", old, "MIN:MAX");
  ui_tooltip("The least and the most width, in pixels of the working size");
  free(old);
  if (!text || parse_strokes(text, &app->draft.search.strokes, &error))
    return text;
  error_set(&error, "The stroke needs %s", error.message);
  app_notify(app, true, &error);
  return false;
}

static bool show_kinds(App *app) {
  SearchOptions *search = &app->draft.search;
  char *summary = kinds_as_text(search->kinds);
  bool has_changed = ui_choices("Kind", summary, &search->kinds, shape_kind_name, "mixed");
  ui_tooltip("Ctrl+click to choose several");
  free(summary);
  if (kinds_have(search->kinds, SHAPE_POLYGON))
    has_changed |=
        ui_slider("Vertices", &search->vertices, SHAPE_MIN_VERTICES, SHAPE_MAX_VERTICES, "%d");
  if (kinds_have_form(search->kinds, FORM_STROKE))
    has_changed |= show_strokes(app);
  return has_changed;
}

static void show_palette(App *app) {
  char *old = palette_as_text(&app->draft.search.palette);
  const char *text = ui_field("Palette", old, "any colour");
  ui_tooltip("Colours with commas between them. You can also open or drop a .gpl file.");
  free(old);
  if (text)
    app_set_palette(app, text);
}

void controls_show_search(App *app) {
  SearchOptions *search = &app->draft.search;
  int mutation = (int)search->mutation;
  int most = max_int(MOST_SLIDER_SHAPES, app->news.facts.options.search.shapes);
  bool has_changed = ui_slider("Shapes", &search->shapes, 1, most, "%d");
  ui_tooltip("Ctrl+click to type a number");
  has_changed |= show_kinds(app);
  has_changed |= ui_slider("Opacity", &search->opacity, 0, 255, search->opacity ? "%d" : "evolved");
  show_palette(app);
  has_changed |= ui_check("Inside", &search->stays_inside);
  ui_tooltip("Keep every shape within the canvas");
  has_changed |= ui_choice("Mutation", &mutation, mutation_name);
  has_changed |= ui_choice("Engine", &app->draft.engine, engine_name);
  search->mutation = (MutationOperator)mutation;
  if (has_changed)
    app_order_options(app);
}
