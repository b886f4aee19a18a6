#include "app/mpi/profile/profile.h"

#include "app/files/json.h"
#include "app/profile/grid.h"

// The smallest job that was measured to gain from the ranks, or NULL.
static const Rung *break_even(const LinkProfile *profile) {
  const Rung *found = NULL;
  for (const Rung *rung = profile->rungs; rung < profile->rungs + profile->rung_count; rung++)
    if (rung_pays(rung) && (!found || rung->shapes < found->shapes))
      found = rung;
  return found;
}

static Grid grid_of_rungs(const LinkProfile *profile) {
  Grid grid = grid_with(7, (const char *[]){"shapes", "size", "alone, ms", "compute, ms",
                                            "exchange, ms", "sent, kB", "speed-up"});
  for (const Rung *rung = profile->rungs; rung < profile->rungs + profile->rung_count; rung++) {
    GRID_ADD(&grid, "%d", rung->shapes);
    GRID_ADD(&grid, "%dx%d", rung->size.width, rung->size.height);
    GRID_ADD(&grid, "%.2f", 1e3 * rung->alone);
    GRID_ADD(&grid, "%.2f", 1e3 * rung->compute);
    GRID_ADD(&grid, "%.2f", 1e3 * rung->exchange);
    GRID_ADD(&grid, "%.1f", rung->bytes / 1e3);
    GRID_ADD(&grid, "%.2f", rung_speedup(rung));
  }
  return grid;
}

static Grid grid_of_projections(const LinkProfile *profile) {
  Grid grid = grid_with(3, (const char *[]){"ranks", "with work", "compute, ms"});
  for (int link = 0; link < PROJECTED_LINKS; link++, grid.columns++)
    GRID_ADD(&grid, "%s", profile->links[link].name);
  for (int index = 0; index < PROJECTED_SIZES; index++) {
    const Projection *projection = &profile->projections[index];
    GRID_ADD(&grid, "%d", projection->ranks);
    GRID_ADD(&grid, "%d", projection->working_ranks);
    GRID_ADD(&grid, "%.2f", 1e3 * projection->compute);
    for (int link = 0; link < PROJECTED_LINKS; link++)
      GRID_ADD(&grid, "%.2f", projection->speedups[link]);
  }
  return grid;
}

bool link_profile_write_text(FILE *stream, const void *content, Error *error) {
  (void)error;
  const LinkProfile *profile = content;
  const Rung *least = break_even(profile);
  fprintf(stream, "%s: a round on %d ranks, over a link of %.0f us a hop and %.0f MB/s.\n",
          profile->input, profile->ranks, 1e6 * profile->links[0].latency,
          profile->links[0].bandwidth / 1e6);
  grid_print(stream, grid_of_rungs(profile), 0);
  if (least && least == &profile->rungs[profile->rung_count - 1] &&
      least->shapes <= profile->rungs[0].shapes)
    fprintf(stream, "\nThese ranks helped at every size down to %d shapes.\n", least->shapes);
  else if (least)
    fprintf(stream, "\nThese ranks help from about %d shapes.\n", least->shapes);
  else
    fprintf(stream, "\nThese ranks did not help at any size up to %d shapes.\n",
            profile->rungs[profile->rung_count - 1].shapes);
  fprintf(stream,
          "\nA projection, not a measurement: the speed-up at %d shapes, on ranks like rank 0.\n",
          profile->rungs[0].shapes);
  grid_print(stream, grid_of_projections(profile), 0);
  return true;
}

static json_t *rung_to_json(const Rung *rung) {
  return json_pack("{si si si sf sf sf sf sf}", "shapes", rung->shapes, "width", rung->size.width,
                   "height", rung->size.height, "alone_seconds", rung->alone, "compute_seconds",
                   rung->compute, "exchange_seconds", rung->exchange, "bytes", rung->bytes,
                   "speedup", rung_speedup(rung));
}

static json_t *projection_to_json(const Projection *projection, const LinkSpeed *links) {
  json_t *speedups = json_object();
  for (int link = 0; link < PROJECTED_LINKS; link++)
    json_object_set_new(speedups, links[link].name, json_real(projection->speedups[link]));
  return json_pack("{si si sf so}", "ranks", projection->ranks, "working_ranks",
                   projection->working_ranks, "compute_seconds", projection->compute, "speedup",
                   speedups);
}

bool link_profile_write_json(FILE *stream, const void *content, Error *error) {
  const LinkProfile *profile = content;
  const Rung *least = break_even(profile);
  json_t *rounds = json_array(), *projections = json_array();
  for (int index = 0; index < profile->rung_count; index++)
    json_array_append_new(rounds, rung_to_json(&profile->rungs[index]));
  for (int index = 0; index < PROJECTED_SIZES; index++)
    json_array_append_new(projections,
                          projection_to_json(&profile->projections[index], profile->links));
  json_t *value =
      json_pack("{so si sf sf so so so}", "input", json_text(profile->input), "ranks",
                profile->ranks, "latency_seconds", profile->links[0].latency, "bytes_per_second",
                profile->links[0].bandwidth, "rounds", rounds, "helps_from_shapes",
                least ? json_integer(least->shapes) : json_null(), "projections", projections);
  bool written = json_write_line(stream, value, error);
  json_decref(value);
  return written;
}
