#include "app/output.h"

#include <stdlib.h>

#include "app/run_file.h"
#include "app/whole_file.h"
#include "render/png.h"

const char *output_format_name(int format) {
  static const char *const names[] = {"svg", "png", "jpg", "gif", "json", "vitral", NULL};
  return names[format];
}

bool outputs_add(Outputs *outputs, char *path, Error *error) {
  if (drawing_has_format(path)) {
    paths_add(&outputs->drawings, path);
    return true;
  }
  bool is_run_file = path_has_extension(path, "vitral");
  if (is_run_file && !outputs->run_file) {
    outputs->run_file = path;
    return true;
  }
  free(path);
  return fail(error, is_run_file ? "at most one run file"
                                 : "a .svg, .png, .jpg, .gif, .json or .vitral file");
}

void outputs_destroy(Outputs *outputs) {
  paths_destroy(&outputs->drawings);
  free(outputs->run_file);
  *outputs = (Outputs){0};
}

const char *outputs_path(const Outputs *outputs, int index) {
  if (index < outputs->drawings.count)
    return outputs->drawings.paths[index];
  return index == outputs->drawings.count ? outputs->run_file : NULL;
}

bool fail_as_input(const char *path, Error *error) {
  return fail(error, "the output %s is an input, which is never overwritten", path);
}

typedef struct {
  const RunState *state;
  const char *input;
  const Outputs *outputs;
} Record;

static bool write_run(FILE *stream, const void *content, Error *error) {
  const Record *record = content;
  return run_file_write(stream, record->state, record->input, record->outputs, error);
}

bool output_write_run(const Outputs *outputs, const RunState *state, const char *input,
                      Error *error) {
  return whole_file_write(outputs->run_file, write_run, &(Record){state, input, outputs}, error);
}

static bool write_picture(FILE *stream, const void *picture, Error *error) {
  return png_write_picture(stream, picture, error);
}

bool output_write_picture(const char *path, const Picture *picture, Error *error) {
  return whole_file_write(path, write_picture, picture, error);
}
