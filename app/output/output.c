#include "app/output/output.h"

#include <stdlib.h>

#include "app/files/whole_file.h"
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
  free(outputs->frames);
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

bool output_spares(const char *path, Inputs inputs, Error *error) {
  const char *sources[] = {inputs.picture, inputs.mask, NULL};
  for (const char **source = sources; *source && !path_is_stream(path); source++)
    if (paths_lead_together(path, path_is_stream(*source) ? "/dev/stdin" : *source))
      return fail_as_input(path, error);
  return true;
}

static bool write_picture(FILE *stream, const void *picture, Error *error) {
  return png_write_picture(stream, picture, error);
}

bool output_write_picture(const char *path, const Picture *picture, Error *error) {
  return whole_file_write(path, write_picture, picture, error);
}
