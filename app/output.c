#include "app/output.h"

#include <strings.h>
#include <sys/stat.h>

#include "app/whole_file.h"
#include "render/png.h"
#include "render/svg.h"

static Size export_size(const Export *export) {
  return size_with_long_side(export->genome->width, export->genome->height, export->long_side);
}

static bool write_svg(FILE *stream, const void *content, Error *error) {
  (void)error;
  const Export *export = content;
  svg_write(stream, export->genome, export_size(export));
  return true;
}

static bool write_png(FILE *stream, const void *content, Error *error) {
  const Export *export = content;
  return png_write_genome(stream, export->genome, export_size(export), export->threads, error);
}

static StreamWriter *writer_for(const char *path) {
  static const struct {
    const char *extension;
    StreamWriter *write;
  } formats[] = {{".svg", write_svg}, {".png", write_png}};
  const char *extension = strcmp(path, "-") == 0 ? ".svg" : strrchr(path, '.');
  for (size_t index = 0; extension && index < sizeof formats / sizeof formats[0]; index++)
    if (strcasecmp(extension, formats[index].extension) == 0)
      return formats[index].write;
  return NULL;
}

void output_default_path(const char *input, char *path, size_t size) {
  const char *slash = strrchr(input, '/');
  const char *name = slash ? slash + 1 : input;
  const char *dot = strrchr(name, '.');
  int length = dot && dot != name ? (int)(dot - name) : (int)strlen(name);
  snprintf(path, size, "%.*s.vitral.svg", length, name);
}

static bool are_one_file(const char *path, const char *other) {
  struct stat first, second;
  return stat(path, &first) == 0 && stat(other, &second) == 0 && first.st_dev == second.st_dev &&
         first.st_ino == second.st_ino;
}

bool output_check_name(const char *path, const char *input, Error *error) {
  if (are_one_file(path, input))
    return fail(error, "the output %s is the input, which is never overwritten", path);
  if (!writer_for(path))
    return fail(error, "the output %s must end in .svg or .png", path);
  return true;
}

bool output_write(const char *path, const Export *export, Error *error) {
  return whole_file_write(path, writer_for(path), export, error);
}
