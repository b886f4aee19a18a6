#include "app/gui/meters.h"

#include <stdio.h>

#include "app/gui/ui.h"
#include "app/run/cost_split.h"

// The first readings are so high that they would flatten all the rest.
static const double OPENING_SHARE = 0.04;
static const Colour COMPUTE_COLOUR = {86, 156, 240, 255}, WORKING_COLOUR = {110, 116, 132, 255};

typedef struct {
  Box box;
  double start, end, low, high;
} Plot;

static Plot plot_for(const History *history, Box box) {
  const Reading *first = history->readings, *last = first + history->count - 1;
  Plot plot = {box, first->seconds, fmax(last->seconds, first->seconds + 1e-9), last->best,
               last->best};
  for (const Reading *reading = first; reading <= last; reading++) {
    plot.low = fmin(plot.low, fmin(reading->best, reading->working));
    if (reading->seconds - plot.start >= OPENING_SHARE * (plot.end - plot.start))
      plot.high = fmax(plot.high, fmax(reading->best, reading->working));
  }
  plot.high = plot.low + fmax(1.25 * (plot.high - plot.low), 0.1);
  return plot;
}

static Point plot_point(const Plot *plot, double seconds, double error) {
  double across = (seconds - plot->start) / (plot->end - plot->start);
  double up = fmin(1, (error - plot->low) / (plot->high - plot->low));
  return (Point){plot->box.left + (int)lround(across * box_width(plot->box)),
                 plot->box.bottom - (int)lround(up * box_height(plot->box))};
}

static void show_plot(const History *history) {
  Box box = ui_reserve(ui_em(5));
  ui_draw_box(box, theme.ground, ui_em(0.3));
  Plot plot = plot_for(history, box_grow(box, -ui_em(0.5)));
  plot.box.right -= ui_em(2.2);
  Point best[HISTORY_LENGTH], working[HISTORY_LENGTH];
  for (int index = 0; index < history->count; index++) {
    Reading reading = history->readings[index];
    best[index] = plot_point(&plot, reading.seconds, reading.best);
    working[index] = plot_point(&plot, reading.seconds, reading.working);
  }
  ui_draw_line(working, history->count, WORKING_COLOUR, ui_em(0.06));
  ui_draw_line(best, history->count, theme.accent, ui_em(0.12));
  for (int is_high = 0; is_high < 2; is_high++) {
    char text[16];
    snprintf(text, sizeof text, "%.1f", is_high ? plot.high : plot.low);
    Point at = {box.right - ui_em(0.4), is_high ? box.top + ui_em(0.3) : box.bottom - ui_em(1.1)};
    ui_draw_text(FONT_SMALL, at, 1, theme.faint, text);
  }
  ui_tooltip("The error over time. Amber: the best genome. Grey: the one being annealed.");
}

static void show_error(const Facts *facts) {
  char text[64];
  Box box = ui_reserve(ui_em(1.8));
  snprintf(text, sizeof text, "%.2f", facts->history.readings[facts->history.count - 1].best);
  ui_draw_text(FONT_LARGE, (Point){box.left, box.top}, 0, theme.text, text);
  Point beside = {box.left + ui_text_width(FONT_LARGE, text) + ui_em(0.4), box.top + ui_em(0.7)};
  ui_draw_text(FONT_SMALL, beside, 0, theme.faint, "RMS error");
  long seconds = (long)facts->seconds;
  snprintf(text, sizeof text, "%ld:%02ld", seconds / 60, seconds % 60);
  ui_draw_text(FONT_SMALL, (Point){box.right, beside.y}, 1, theme.faint, text);
}

void meters_show_progress(const Facts *facts) {
  char text[256];
  show_error(facts);
  show_plot(&facts->history);
  double rate = facts->activity == ACTIVITY_RUNNING ? facts->generations_per_second : 0;
  snprintf(text, sizeof text, "Generation %lld  ·  %.*f a second", (long long)facts->generation,
           rate > 0 && rate < 10, rate);
  ui_text(FONT_PLAIN, theme.text, text);
  snprintf(text, sizeof text, "%s engine  ·  %s", facts->engine ? facts->engine : "No",
           facts->engine ? facts->device.name : "choose one below");
  ui_text(FONT_SMALL, theme.faint, text);
}

static void explain_costs(const Facts *facts, double total) {
  char text[512], *end = text;
  end += sprintf(end, "%s",
                 facts->costs_are_staged
                     ? "The cpu engine fuses its stages, so this is an occasional\n"
                       "sample step of its staged twin, which draws every child whole."
                     : "From an occasional step with its stages timed apart.");
  for (Stage stage = 0; stage < STAGE_COUNT; stage++)
    if (facts->costs.seconds[stage] > 0)
      end += sprintf(end, "\n%s: %.0f%%", stage_name(stage),
                     100 * facts->costs.seconds[stage] / total);
  ui_tooltip(text);
}

static void label_cost(Box bar, int side, Colour colour, const char *name, double share) {
  char text[32];
  snprintf(text, sizeof text, "%s %.0f%%", name, 100 * share);
  ui_draw_text(FONT_SMALL, (Point){side ? bar.right : bar.left, bar.bottom + ui_em(0.2)},
               (float)side, colour, text);
}

// What lies between the two ends is spent on moving data.
void meters_show_costs(const Facts *facts) {
  CostSplit split = cost_split(facts->costs.seconds);
  Box bar = ui_reserve(ui_em(1.6));
  bar.bottom = bar.top + ui_em(0.5);
  ui_draw_box(bar, theme.control, ui_em(0.2));
  if (split.total_seconds == 0)
    return;
  Box left = bar, right = bar;
  left.right = bar.left + (int)(box_width(bar) * split.raster);
  right.left = bar.right - (int)(box_width(bar) * split.compute);
  ui_draw_box(left, theme.accent, ui_em(0.2));
  ui_draw_box(right, COMPUTE_COLOUR, ui_em(0.2));
  label_cost(bar, 0, theme.accent, "Raster", split.raster);
  label_cost(bar, 1, COMPUTE_COLOUR, "Compute", split.compute);
  if (facts->costs_are_staged)
    ui_draw_text(FONT_SMALL, (Point){(bar.left + bar.right) / 2, bar.bottom + ui_em(0.2)}, 0.5F,
                 theme.faint, "staged sample");
  explain_costs(facts, split.total_seconds);
}
