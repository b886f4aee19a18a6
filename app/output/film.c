#include "app/output/film.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

static char *frame_path(const Film *film, int number) {
  char *name = text_printed("frame-%06d.png", number), *path = path_in_folder(film->folder, name);
  free(name);
  return path;
}

static bool has_frame(const Film *film, int number) {
  char *path = frame_path(film, number);
  bool exists = path_exists(path);
  free(path);
  return exists;
}

bool film_open(Film *film, const char *folder, Style style, Inputs inputs, Error *error) {
  *film = (Film){text_printed("%s", folder), style, inputs, .last_generation = -1};
  while (has_frame(film, film->written + 1))
    film->written++;
  return path_make_folders(folder, error);
}

void film_close(Film *film) {
  free(film->folder);
  *film = (Film){0};
}

static bool spares_inputs(const Film *film, Error *error) {
  bool spares = true;
  for (int number = 1; spares && number <= film->written; number++) {
    char *path = frame_path(film, number);
    spares = output_spares(path, film->inputs, error);
    free(path);
  }
  return spares;
}

// The last goes first, so that a failure leaves no gap.
bool film_clear(Film *film, Error *error) {
  bool removed = spares_inputs(film, error);
  for (; removed && film->written > 0; film->written--) {
    char *path = frame_path(film, film->written);
    removed = unlink(path) == 0 || fail(error, "cannot remove %s: %s", path, strerror(errno));
    free(path);
  }
  return removed;
}

// They crowd at the start, where most changes.
static int moments_reached(const Film *film, double progress) {
  return 1 + (int)(sqrt(progress) * (timelapse_frames(film->style.timelapse) - 1));
}

void film_catch_up(Film *film, const Run *run) {
  film->passed = moments_reached(film, pace_progress(&run->state.pace));
  film->last_generation = run->state.pace.generation;
}

// The best genome stands still for most of a cycle, so only a finished run's frame shows it.
static bool write_frame(Film *film, const Run *run, Error *error) {
  const RunState *state = &run->state;
  Drawing drawing = {run_is_finished(run) ? run_state_result(state) : &state->snapshot.current,
                     film->style, .threads = resources_threads(state->options.resources)};
  char *path = frame_path(film, ++film->written);
  bool written = output_spares(path, film->inputs, error) && drawing_write(&drawing, path, error);
  free(path);
  return written;
}

bool film_record(Film *film, Run *run, double progress, Error *error) {
  if (!film->folder)
    return true;
  run_shorten_step(run);
  bool is_due = run_is_finished(run) || film->passed < moments_reached(film, progress);
  if (!is_due || film->last_generation == run->state.pace.generation)
    return true;
  film->passed++;
  film->last_generation = run->state.pace.generation;
  if (write_frame(film, run, error))
    return true;
  film_close(film);
  return false;
}
