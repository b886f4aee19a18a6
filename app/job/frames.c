#include "app/job/frames.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

static char *frame_path(const Frames *frames, int number) {
  char *name = text_printed("frame-%06d.png", number), *path = path_in_folder(frames->folder, name);
  free(name);
  return path;
}

static bool has_frame(const Frames *frames, int number) {
  char *path = frame_path(frames, number);
  bool exists = path_exists(path);
  free(path);
  return exists;
}

static bool spares_inputs(const Frames *frames, Error *error) {
  bool spares = true;
  for (int number = 1; spares && number <= frames->written; number++) {
    char *path = frame_path(frames, number);
    spares = job_spares_inputs(frames->job, path, error);
    free(path);
  }
  return spares;
}

// The last goes first, so that a failure leaves no gap.
static bool remove_frames(Frames *frames, Error *error) {
  bool removed = spares_inputs(frames, error);
  for (; removed && frames->written > 0; frames->written--) {
    char *path = frame_path(frames, frames->written);
    removed = unlink(path) == 0 || fail(error, "cannot remove %s: %s", path, strerror(errno));
    free(path);
  }
  return removed;
}

// The planned moments that the run has reached. They crowd at its start, where most changes.
static int moments_reached(const Frames *frames, const Run *run) {
  return 1 + (int)(sqrt(pace_progress(&run->state.pace)) * (frames->planned - 1));
}

// In a batch, each picture has a folder that is named like its outputs.
static char *folder_for(const Job *job) {
  if (!job->is_in_batch)
    return text_printed("%s", job->options->frames);
  char *name = path_stem(outputs_path(job->outputs, 0));
  char *folder = path_in_folder(job->options->frames, name);
  free(name);
  return folder;
}

bool frames_open(Frames *frames, const Job *job, const Run *run, Error *error) {
  if (!job->options->frames)
    return true;
  *frames = (Frames){job, folder_for(job), timelapse_frames(job->outputs->style.timelapse),
                     .last_generation = -1};
  if (!path_make_folders(frames->folder, error))
    return false;
  while (has_frame(frames, frames->written + 1))
    frames->written++;
  if (run->state.pace.generation > 0) {
    frames->passed = moments_reached(frames, run);
    frames->last_generation = run->state.pace.generation;
    return true;
  }
  return frames->written == 0 || job->options->force
             ? remove_frames(frames, error)
             : fail(error, "%s already holds frames; --force replaces them", frames->folder);
}

void frames_close(Frames *frames) {
  free(frames->folder);
  *frames = (Frames){0};
}

// The best genome stands still for most of a cycle, so only the last frame shows it.
static bool write_frame(Frames *frames, const Run *run, Error *error) {
  const RunState *state = &run->state;
  Drawing drawing = {run_is_finished(run) ? run_state_result(state) : &state->snapshot.current,
                     frames->job->outputs->style,
                     .threads = resources_threads(frames->job->resources)};
  char *path = frame_path(frames, ++frames->written);
  bool written =
      job_spares_inputs(frames->job, path, error) && drawing_write(&drawing, path, error);
  free(path);
  return written;
}

bool frames_record(Frames *frames, Run *run, Error *error) {
  if (!frames->folder)
    return true;
  run_shorten_step(run);
  bool is_due = run_is_finished(run) || frames->passed < moments_reached(frames, run);
  if (!is_due || frames->last_generation == run->state.pace.generation)
    return true;
  frames->passed++;
  frames->last_generation = run->state.pace.generation;
  if (write_frame(frames, run, error))
    return true;
  frames_close(frames);
  return false;
}
