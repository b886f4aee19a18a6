#include "app/output/drawing.h"

#include "app/files/paths.h"
#include "app/files/whole_file.h"
#include "app/output/shapes_json.h"
#include "render/jpeg.h"
#include "render/png.h"
#include "render/svg.h"

const Style default_style = {.long_side = 1024, .timelapse = {.seconds = 5, .frame_rate = 20}};

bool drawing_create(Drawing *drawing, const RunState *state, Style style, Error *error) {
  *drawing = (Drawing){run_state_result(state), style,
                       .threads = resources_threads(state->options.resources)};
  if (!placeholder_check(style.allowance, state, error))
    return false;
  if (style.allowance.max_bytes)
    drawing->placeholder = placeholder_create(style.allowance, state);
  return true;
}

void drawing_destroy(Drawing *drawing) { placeholder_destroy(&drawing->placeholder); }

const Genome *drawing_genome(const Drawing *drawing) {
  return drawing->placeholder.svg ? &drawing->placeholder.genome : drawing->genome;
}

static Size size_of(const Drawing *drawing) {
  return size_with_long_side(drawing->genome->width, drawing->genome->height,
                             drawing->style.long_side);
}

static bool write_svg(FILE *stream, const void *content, Error *error) {
  (void)error;
  const Drawing *drawing = content;
  if (drawing->placeholder.svg)
    fputs(drawing->placeholder.svg, stream);
  else
    svg_write(stream, drawing_genome(drawing), size_of(drawing));
  return true;
}

static bool write_png(FILE *stream, const void *content, Error *error) {
  const Drawing *drawing = content;
  return png_write_genome(stream, drawing_genome(drawing), size_of(drawing), drawing->threads,
                          error);
}

static bool write_jpeg(FILE *stream, const void *content, Error *error) {
  const Drawing *drawing = content;
  return jpeg_write_genome(stream, drawing_genome(drawing), size_of(drawing), drawing->threads,
                           error);
}

static bool write_gif(FILE *stream, const void *content, Error *error) {
  const Drawing *drawing = content;
  return gif_write_timelapse(stream, drawing_genome(drawing), size_of(drawing),
                             drawing->style.timelapse, drawing->threads, error);
}

static bool write_json(FILE *stream, const void *drawing, Error *error) {
  return shapes_json_write(stream, drawing_genome(drawing), error);
}

static StreamWriter *writer_for(const char *path) {
  static const struct {
    const char *extension;
    StreamWriter *write;
  } formats[] = {{"svg", write_svg},   {"png", write_png}, {"jpg", write_jpeg},
                 {"jpeg", write_jpeg}, {"gif", write_gif}, {"json", write_json}};
  for (size_t index = 0; index < sizeof formats / sizeof formats[0]; index++)
    if (path_has_extension(path, formats[index].extension))
      return formats[index].write;
  return path_is_stream(path) ? write_svg : NULL;
}

bool drawing_has_format(const char *path) { return writer_for(path) != NULL; }

bool drawing_waits_for_the_end(const char *path) {
  return path_is_stream(path) || writer_for(path) == write_gif;
}

bool drawing_check(Style style, const char *path, Error *error) {
  return writer_for(path) != write_gif || style.long_side <= MAX_GIF_SIZE ||
         fail(error, "cannot write %s at %d px: a GIF's size is at most %d", path, style.long_side,
              MAX_GIF_SIZE);
}

bool drawing_write(const Drawing *drawing, const char *path, Error *error) {
  return drawing_check(drawing->style, path, error) &&
         whole_file_write(path, writer_for(path), drawing, error);
}
