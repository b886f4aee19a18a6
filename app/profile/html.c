// The profile, as one self-contained page.
#include <stdlib.h>

#include "app/profile/chart.h"
#include "app/profile/tables.h"

// The colours are Okabe and Ito's, which stay apart for colour-blind readers.
static const char head[] =
    "<!doctype html><html lang=en><meta charset=utf-8>\n"
    "<meta name=viewport content='width=device-width'><title>vitral profile</title><style>\n"
    ":root{color-scheme:light dark;--colour0:#e69f00;--colour1:#0072b2;--colour2:#56b4e9;"
    "--colour3:#cc79a7;--colour4:#009e73;--colour5:#f0e442;--colour6:#d55e00}\n"
    "body{font:15px/1.5 system-ui,sans-serif;max-width:60em;margin:2em auto;padding:0 1em}\n"
    "h2{margin-top:1.8em}code{overflow-wrap:anywhere}\n"
    "table{border-collapse:collapse;margin:1em 0;display:block;overflow-x:auto}\n"
    "td,th{padding:.2em .7em;border-bottom:1px solid #8884;text-align:left}\n"
    ".number{text-align:right;font-variant-numeric:tabular-nums;white-space:nowrap}\n"
    ".bars{display:grid;grid-template-columns:max-content 1fr max-content;gap:.4em 1em}\n"
    ".bar{display:flex}.key i{display:inline-block;width:.8em;height:.8em;margin:0 .3em 0 1em}\n"
    "svg{width:100%;font-size:13px;fill:currentColor}.grid{stroke:#8884}\n"
    ".line{fill:none;stroke-width:2.5;stroke-linejoin:round}.dashed{stroke-dasharray:6 4}\n"
    "</style><h1>vitral profile</h1>\n";

static void write_element(FILE *stream, const char *tag, const char *attributes, const char *text) {
  fprintf(stream, "<%s%s>", tag, attributes);
  for (; *text; text++)
    fprintf(stream, strchr("<>&\"'", *text) ? "&#%d;" : "%c", *text);
  fprintf(stream, "</%s>", tag);
}

// The first `words` columns are no numbers. Destroys the grid.
static void write_grid(FILE *stream, Grid grid, int words) {
  fputs("<table>", stream);
  for (int cell = 0; cell < grid.cells.count; cell++) {
    if (cell % grid.columns == 0)
      fputs("\n<tr>", stream);
    write_element(stream, cell < grid.columns ? "th" : "td",
                  cell % grid.columns < words ? "" : " class=number", grid.cells.paths[cell]);
  }
  fputs("</table>\n", stream);
  paths_destroy(&grid.cells);
}

static void write_bar(FILE *stream, const Timing *timing) {
  char *label = engine_label(timing->type->name, timing->device.is_software),
       *total = figure(1e3 * timing->generation.median);
  fprintf(stream, "<span>%s</span><span class=bar>", label);
  for (int stage = 0; stage < STAGE_COUNT; stage++) {
    long permille = lround(1000 * timing->stages[stage].median / timing_stage_sum(timing));
    fprintf(stream, "<i title='%s: %ld%%' style='flex:%ld;background:var(--colour%d)'></i>",
            stage_name((Stage)stage), (permille + 5) / 10, permille, stage);
  }
  fprintf(stream, "</span><span class=number>%s ms</span>\n", total);
  free(total);
  free(label);
}

static void write_stages(FILE *stream, const Profile *profile) {
  fputs("<h2>A generation, stage by stage</h2><ul>", stream);
  Paths verdicts = profile_verdicts(profile);
  for (int index = 0; index < verdicts.count; index++)
    write_element(stream, "li", "", verdicts.paths[index]);
  paths_destroy(&verdicts);
  fputs("</ul><div class=bars>\n", stream);
  for (int index = 0; index < profile->timing_count; index++)
    if (profile->timings[index].measured)
      write_bar(stream, &profile->timings[index]);
  fputs("</div><p class=key>", stream);
  for (int stage = 0; stage < STAGE_COUNT; stage++)
    fprintf(stream, "<i style='background:var(--colour%d)'></i>%s", stage,
            stage_name((Stage)stage));
  fputs("</p>\n", stream);
  write_grid(stream, grid_of_stages(profile), 1);
}

static void write_curves(FILE *stream, const Profile *profile) {
  Series series[MOST_CURVES];
  Paths labels = {0};
  for (int index = 0; index < profile->curve_count; index++) {
    const Curve *curve = &profile->curves[index];
    char *engine = engine_label(curve->engine, curve->is_software);
    paths_add(&labels, text_printed("%s, %s", engine, mutation_name((int)curve->mutation)));
    free(engine);
    // Each engine has two curves in a row.
    series[index] =
        (Series){labels.paths[index], index / 2,      curve->mutation == MUTATION_RANDOM,
                 curve->count,        curve->seconds, curve->rmse};
  }
  fputs("<h2>Error against time</h2>\n", stream);
  chart_write(stream, "seconds", "rmse", series, profile->curve_count);
  paths_destroy(&labels);
  write_grid(stream, grid_of_curves(profile), 2);
}

static void write_axis(FILE *stream, const Profile *profile, const Axis *axis) {
  Series series[MOST_RUNNERS];
  double values[AXIS_POINTS], rates[MOST_RUNNERS][AXIS_POINTS];
  for (int runner = 0; runner < profile->runner_count; runner++) {
    for (int point = 0; point < AXIS_POINTS; point++) {
      values[point] = axis->values[point];
      rates[runner][point] = axis->rates[point][runner].bare;
    }
    series[runner] = (Series){profile->runners[runner].name,
                              runner,
                              runner < FIRST_GPU_RUNNER,
                              AXIS_POINTS,
                              values,
                              rates[runner]};
  }
  fprintf(stream, "<h3>By %s</h3>\n", axis->name);
  chart_write(stream, axis->unit, "children a second", series, profile->runner_count);
  write_grid(stream, grid_of_axis(profile, axis), 1);
}

bool profile_write_html(FILE *stream, const void *content, Error *error) {
  (void)error;
  const Profile *profile = content;
  char *workload = profile_workload(profile);
  fputs(head, stream);
  write_element(stream, "p", "", workload);
  write_element(stream, "code", "", profile->command);
  free(workload);
  write_grid(stream, grid_of_devices(profile), 2);
  write_stages(stream, profile);
  write_curves(stream, profile);
  if (profile->runner_count > 0)
    fputs("<h2>When a GPU pays</h2>\n", stream);
  if (profile->runner_count > FIRST_GPU_RUNNER)
    write_grid(stream, grid_of_crossovers(profile), 3 + AXIS_COUNT);
  for (int axis = 0; profile->runner_count > 0 && axis < AXIS_COUNT; axis++)
    write_axis(stream, profile, &profile->axes[axis]);
  fputs("</html>\n", stream);
  return true;
}
