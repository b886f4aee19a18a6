#include "app/job/run_input.h"

#include "app/input/picture_file.h"

bool run_input_adopt(Picture picture, const Options *options, RunState *state, Error *error) {
  Picture weights;
  *state = (RunState){0};
  if (!weights_create(&options->emphasis, &picture, &weights, error)) {
    picture_destroy(&picture);
    return false;
  }
  *state = run_state_create(picture, weights, &options->run);
  return true;
}

bool run_input_load(const char *path, const Options *options, RunState *state, Error *error) {
  Picture picture;
  *state = (RunState){0};
  return picture_load(path, options->size, &picture, error) &&
         run_input_adopt(picture, options, state, error);
}
