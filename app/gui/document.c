#include "app/gui/document.h"

#include <stdlib.h>

#include "app/gui/amend.h"
#include "app/gui/settings.h"
#include "app/input/picture_file.h"
#include "app/job/run_input.h"
#include "app/saved/run_file.h"

enum { PHOTO_SIDE = 2048 };

static Picture shrink(const Picture *photo, int long_side) {
  int own = max_int(photo->width, photo->height);
  return picture_resize(photo, size_with_long_side(photo->width, photo->height,
                                                   long_side ? min_int(long_side, own) : own));
}

static bool open_picture(Document *document, RunState *state, const char *path,
                         const Options *options, Error *error) {
  document->input = text_printed("%s", path);
  document->can_grow = !options_have(options, "size");
  int size = document->can_grow ? run_default_size(options->run.search.shapes) : options->size;
  if (!picture_load(path, size ? max_int(size, PHOTO_SIDE) : 0, &document->photo, error))
    return false;
  run_flatten(&document->photo, &options->run);
  if (!run_input_adopt(shrink(&document->photo, size), options, state, error))
    return false;
  amend_to_blank(state);
  return true;
}

static bool amend_saved_run(const Document *document, RunState *state, const Options *options,
                            Error *error) {
  if (options_have(options, "size") || options_have(options, "background"))
    return fail(error, "a saved run keeps its --size and --background");
  RunOptions wanted = settings_overlay(state->options, options);
  wanted.resources = options->run.resources;
  document_amend(document, state, &wanted);
  Picture weights;
  if (!weights_create(&options->emphasis, &state->picture, &weights, error))
    return false;
  if (weights.pixels)
    amend_weights(state, weights);
  Budget given = settings_overlay((RunOptions){0}, options).budget;
  if (!budgets_are_equal(given, (Budget){0}))
    run_state_extend(state, given);
  return true;
}

static bool open_run(Document *document, RunState *state, const char *path, const Options *options,
                     Error *error) {
  RunFile file;
  bool is_read = run_file_read(path, &file, error);
  *document = (Document){.input = file.input, .outputs = file.outputs};
  document->outputs.style = options_style(options, file.outputs.style);
  *state = file.state;
  if (is_read)
    document->photo = picture_copy(&state->picture);
  return is_read && amend_saved_run(document, state, options, error);
}

bool document_open(Document *document, RunState *state, const char *path, const Options *options,
                   Error *error) {
  *document = (Document){.outputs.style = options->outputs.style};
  *state = (RunState){0};
  return (path_has_extension(path, "vitral") ? open_run : open_picture)(document, state, path,
                                                                        options, error);
}

void document_destroy(Document *document) {
  free(document->input);
  outputs_destroy(&document->outputs);
  picture_destroy(&document->photo);
  *document = (Document){0};
}

void document_amend(const Document *document, RunState *state, const RunOptions *options) {
  int shapes = state->options.search.shapes;
  if (!settings_search_alike(&state->options, options))
    amend_search(state, &options->search);
  state->options.engine = options->engine;
  state->options.resources = options->resources;
  if (!document->can_grow || options->search.shapes <= shapes)
    return;
  Picture target = shrink(&document->photo, run_default_size(options->search.shapes));
  if (picture_area(&target) > picture_area(&state->picture))
    amend_target(state, target);
  else
    picture_destroy(&target);
}

static bool spares_input(const Document *document, const char *path, Error *error) {
  return output_spares(path, (Inputs){document->input, NULL}, error);
}

static bool write_run(Document *document, const RunState *state, const char *path, Error *error) {
  Outputs outputs = document->outputs;
  outputs.run_file = text_printed("%s", path);
  bool is_written = run_file_save(&outputs, state, document->input, error);
  free(is_written ? document->outputs.run_file : outputs.run_file);
  if (is_written)
    document->outputs = outputs;
  return is_written;
}

bool document_write(Document *document, const RunState *state, const char *path, Error *error) {
  if (!spares_input(document, path, error))
    return false;
  if (path_has_extension(path, "vitral"))
    return write_run(document, state, path, error);
  if (!drawing_has_format(path))
    return fail(error, "cannot write %s: its extension names no format, as .svg or .vitral would",
                path);
  Drawing drawing;
  bool is_written = drawing_create(&drawing, state, document->outputs.style, error) &&
                    drawing_write(&drawing, path, error);
  drawing_destroy(&drawing);
  return is_written;
}

bool document_write_mask(const Document *document, const RunState *state, const char *path,
                         Error *error) {
  if (!state->weights.pixels || !path_has_extension(path, "png"))
    return fail(error, "cannot write %s: it takes painted weights and a .png name", path);
  Picture mask = weights_as_mask(&state->weights);
  bool is_written = spares_input(document, path, error) && output_write_picture(path, &mask, error);
  picture_destroy(&mask);
  return is_written;
}
