// The profile, for programs: JSON with everything, and CSV with a figure in each row.
#include <stdlib.h>

#include "app/files/json.h"
#include "app/profile/profile.h"

static json_t *quartiles_ms(Spread spread) {
  return json_pack("[ff]", 1e3 * spread.low, 1e3 * spread.high);
}

static json_t *timing_to_json(const Timing *timing) {
  json_t *stages = json_object(),
         *quartiles = json_pack("{so}", "generation", quartiles_ms(timing->generation));
  for (int stage = 0; stage < STAGE_COUNT; stage++) {
    json_object_set_new(stages, stage_name((Stage)stage),
                        json_real(1e3 * timing->stages[stage].median));
    json_object_set_new(quartiles, stage_name((Stage)stage), quartiles_ms(timing->stages[stage]));
  }
  char *verdict = timing_verdict(timing);
  json_t *object = json_pack(
      "{ss so so sb sf sf sf sf so so si sf sf sf ss}", "engine", timing->type->name, "device",
      json_text(timing->device.name), "driver", json_text(timing->device.driver), "software",
      timing->device.is_software, "genomes_per_second", timing->genomes_per_second,
      "pixels_per_second", timing->pixels_per_second, "generation_ms",
      1e3 * timing->generation.median, "untimed_generation_ms", 1e3 * timing->untimed_seconds,
      "stages_ms", stages, "quartiles_ms", quartiles, "generations_timed", timing->generations,
      "bytes_over_bus", timing->bytes_over_bus, "memory_bytes_per_second", timing->bandwidth,
      "score_bandwidth_share", timing->score_share, "verdict", verdict);
  free(verdict);
  return object;
}

static json_t *curve_to_json(const Curve *curve) {
  json_t *points = json_array();
  for (int point = 0; point < curve->count; point++)
    json_array_append_new(
        points, json_pack("{sf sf}", "seconds", curve->seconds[point], "rmse", curve->rmse[point]));
  return json_pack("{ss ss sf so}", "engine", curve->engine, "mutation",
                   mutation_name((int)curve->mutation), "evaluations_per_second",
                   curve->evaluations_per_second, "points", points);
}

static json_t *crossovers_to_json(const Axis *axis, int runner, bool whole) {
  json_t *values[2];
  for (int rival = ONE_THREAD; rival <= ALL_THREADS; rival++) {
    int point = crossover_point(axis, runner, rival, whole);
    values[rival] = point < 0 ? json_null() : json_integer(axis->values[point]);
  }
  return json_pack("{so so}", "one_thread", values[ONE_THREAD], "all_threads", values[ALL_THREADS]);
}

static json_t *runner_to_json(const Profile *profile, const Axis *axis, int runner) {
  json_t *points = json_array();
  for (int point = 0; point < AXIS_POINTS; point++) {
    Rate rate = axis->rates[point][runner];
    if (rate.bare > 0)
      json_array_append_new(points, json_pack("{si sf sf}", "value", axis->values[point],
                                              "children_per_second", rate.bare, "with_overheads",
                                              rate.whole));
  }
  json_t *object = json_pack("{ss ss so}", "axis", axis->name, "engine",
                             profile->runners[runner].name, "points", points);
  if (runner >= FIRST_GPU_RUNNER) {
    json_object_set_new(object, "overtakes_at", crossovers_to_json(axis, runner, false));
    json_object_set_new(object, "overtakes_with_overheads_at",
                        crossovers_to_json(axis, runner, true));
  }
  return object;
}

static json_t *profile_to_json(const Profile *profile) {
  json_t *engines = json_array(), *unavailable = json_array(), *curves = json_array(),
         *sweep = json_array();
  for (const Timing *timing = profile->timings; timing < profile->timings + profile->timing_count;
       timing++)
    if (timing->measured)
      json_array_append_new(engines, timing_to_json(timing));
    else
      json_array_append_new(unavailable, json_pack("{ss so}", "engine", timing->type->name,
                                                   "reason", json_text(timing->reason.message)));
  for (int index = 0; index < profile->curve_count; index++)
    json_array_append_new(curves, curve_to_json(&profile->curves[index]));
  for (int axis = 0; axis < AXIS_COUNT; axis++)
    for (int runner = 0; runner < profile->runner_count; runner++)
      json_array_append_new(sweep, runner_to_json(profile, &profile->axes[axis], runner));
  return json_pack("{so so si si si si ss sf so so so so}", "input", json_text(profile->input),
                   "command", json_text(profile->command), "width", profile->size.width, "height",
                   profile->size.height, "shapes", profile->shapes, "population", profile->children,
                   "mutation", mutation_name((int)profile->mutation), "overdraw", profile->overdraw,
                   "engines", engines, "unavailable", unavailable, "curves", curves, "sweep",
                   sweep);
}

bool profile_write_json(FILE *stream, const void *profile, Error *error) {
  json_t *value = profile_to_json(profile);
  bool written = json_write_line(stream, value, error);
  json_decref(value);
  return written;
}

// A row for each number in an object. All the text in the rows is vitral's own.
static void write_numbers(FILE *stream, const char *section, json_t *owner, const char *group,
                          json_t *object) {
  const char *name = NULL;
  json_t *value = NULL;
  json_object_foreach(object, name, value) {
    if (json_is_number(value))
      fprintf(stream, "%s,\"%s\",%s,%s,%.6g\n", section,
              json_string_value(json_object_get(owner, "engine")), group, name,
              json_number_value(value));
  }
}

// The group of each point is the owner's `key`, and the point's number.
static void write_points(FILE *stream, const char *section, json_t *owners, const char *key) {
  for (size_t index = 0; index < json_array_size(owners); index++) {
    json_t *owner = json_array_get(owners, index), *points = json_object_get(owner, "points");
    for (size_t point = 0; point < json_array_size(points); point++) {
      char *group = text_printed("%s %zu", json_string_value(json_object_get(owner, key)), point);
      write_numbers(stream, section, owner, group, json_array_get(points, point));
      free(group);
    }
  }
}

bool profile_write_csv(FILE *stream, const void *profile, Error *error) {
  json_t *value = profile_to_json(profile), *engines = json_object_get(value, "engines");
  if (!value)
    return fail(error, "out of memory");
  fputs("section,engine,group,figure,value\n", stream);
  for (size_t index = 0; index < json_array_size(engines); index++) {
    json_t *engine = json_array_get(engines, index);
    write_numbers(stream, "engines", engine, "totals", engine);
    write_numbers(stream, "engines", engine, "stages_ms", json_object_get(engine, "stages_ms"));
  }
  write_points(stream, "curves", json_object_get(value, "curves"), "mutation");
  write_points(stream, "sweep", json_object_get(value, "sweep"), "axis");
  json_decref(value);
  return true;
}
