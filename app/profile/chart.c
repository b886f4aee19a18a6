#include "app/profile/chart.h"

#include <math.h>
#include <stdlib.h>

#include "app/profile/tables.h"

enum {
  WIDTH = 860,
  HEIGHT = 330,
  LEFT = 70,
  RIGHT = 620,
  TOP = 12,
  BOTTOM = 280,
  LEGEND_STEP = 22
};

// Maps a range of values onto a range of pixels.
typedef struct {
  double low, high;
  int start, end;
} Scale;

static double place(Scale scale, double value) {
  return scale.start +
         (scale.end - scale.start) * log(value / scale.low) / log(scale.high / scale.low);
}

static bool is_shown(const Series *series, int point) {
  return series->x[point] > 0 && series->y[point] > 0;
}

static void take_in(Scale *scale, double value) {
  const double room = 1.1;
  scale->low = fmin(scale->low, value / room);
  scale->high = fmax(scale->high, value * room);
}

// Ticks are denser the narrower the range is.
static bool is_tick(Scale scale, int digit) {
  double ratio = scale.high / scale.low;
  return digit == 1 || ratio < 12 || (ratio < 500 && (digit == 2 || digit == 5));
}

static void write_ticks(FILE *stream, Scale scale, bool is_x) {
  for (int power = (int)floor(log10(scale.low)); pow(10, power) < scale.high; power++)
    for (int digit = 1; digit < 10; digit++) {
      double value = digit * pow(10, power);
      if (value < scale.low || value > scale.high || !is_tick(scale, digit))
        continue;
      char *label = figure(value);
      int at = (int)lround(place(scale, value));
      if (is_x)
        fprintf(stream,
                "<path class=grid d='M%d %dV%d'/><text x=%d y=%d text-anchor=middle>%s</text>", at,
                TOP, BOTTOM, at, BOTTOM + 18, label);
      else
        fprintf(stream, "<path class=grid d='M%d %dH%d'/><text x=%d y=%d text-anchor=end>%s</text>",
                LEFT, at, RIGHT, LEFT - 6, at + 4, label);
      free(label);
    }
}

static void write_series(FILE *stream, const Series *series, int index, Scale x, Scale y) {
  int legend_y = TOP + 10 + index * LEGEND_STEP;
  fprintf(
      stream,
      "<g class='line%s' style='stroke:var(--colour%d)'><path d='M%d %dh28'/><polyline points='",
      series->is_dashed ? " dashed" : "", series->colour, RIGHT + 16, legend_y);
  for (int point = 0; point < series->count; point++)
    if (is_shown(series, point))
      fprintf(stream, "%ld,%ld ", lround(place(x, series->x[point])),
              lround(place(y, series->y[point])));
  fprintf(stream, "'/></g><text x=%d y=%d>%s</text>\n", RIGHT + 52, legend_y + 4, series->label);
}

void chart_write(FILE *stream, const char *x_title, const char *y_title, const Series *series,
                 int count) {
  Scale x = {INFINITY, 0, LEFT, RIGHT}, y = {INFINITY, 0, BOTTOM, TOP};
  for (const Series *line = series; line < series + count; line++)
    for (int point = 0; point < line->count; point++)
      if (is_shown(line, point)) {
        take_in(&x, line->x[point]);
        take_in(&y, line->y[point]);
      }
  if (x.high == 0)
    return;
  fprintf(stream, "<svg viewBox='0 0 %d %d' role=img aria-label='%s against %s'>\n", WIDTH, HEIGHT,
          y_title, x_title);
  write_ticks(stream, x, true);
  write_ticks(stream, y, false);
  fprintf(stream,
          "<text x=%d y=%d text-anchor=middle>%s</text><text transform='translate(14 "
          "%d)rotate(-90)' text-anchor=middle>%s</text>\n",
          (LEFT + RIGHT) / 2, HEIGHT - 10, x_title, (TOP + BOTTOM) / 2, y_title);
  for (int index = 0; index < count; index++)
    write_series(stream, &series[index], index, x, y);
  fputs("</svg>\n", stream);
}
