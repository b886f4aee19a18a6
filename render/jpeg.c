#include "render/jpeg.h"

#include <errno.h>
#include <jpeglib.h>
#include <setjmp.h>

#include "render/bands.h"

// Below this, ripples show in the flat colour beside sharp edges.
enum { QUALITY = 92 };
static const Colour PAPER = {255, 255, 255, 255};

typedef struct {
  struct jpeg_compress_struct jpeg;
  struct jpeg_error_mgr handlers;
  jmp_buf escape;
} Writer;

static void on_error(j_common_ptr jpeg) { longjmp(((Writer *)jpeg)->escape, 1); }

static void start(j_compress_ptr jpeg, FILE *stream, Size size) {
  jpeg_create_compress(jpeg);
  jpeg_stdio_dest(jpeg, stream);
  jpeg->image_width = (JDIMENSION)size.width;
  jpeg->image_height = (JDIMENSION)size.height;
  jpeg->input_components = sizeof(Colour);
  jpeg->in_color_space = JCS_EXT_RGBX;
  jpeg_set_defaults(jpeg);
  jpeg_set_quality(jpeg, QUALITY, TRUE);
  // Colour at half the resolution would fray the edges.
  jpeg->comp_info[0].h_samp_factor = jpeg->comp_info[0].v_samp_factor = 1;
  jpeg_start_compress(jpeg, TRUE);
}

static bool compress(Writer *writer, FILE *stream, Bands *bands, Error *error) {
  if (setjmp(writer->escape)) {
    char cause[JMSG_LENGTH_MAX];
    writer->handlers.format_message((j_common_ptr)&writer->jpeg, cause);
    return fail(error, "%s", ferror(stream) ? strerror(errno) : cause);
  }
  start(&writer->jpeg, stream, bands->size);
  while (bands_advance(bands)) {
    if (!bands->is_opaque)
      picture_flatten(&bands->band, PAPER);
    for (int row = 0; row < bands->band.height; row++)
      jpeg_write_scanlines(&writer->jpeg, &(JSAMPROW){(JSAMPROW)picture_row(&bands->band, row)}, 1);
  }
  jpeg_finish_compress(&writer->jpeg);
  return true;
}

bool jpeg_write_genome(FILE *stream, const Genome *genome, Size size, int threads, Error *error) {
  Writer writer = {0};
  writer.jpeg.err = jpeg_std_error(&writer.handlers);
  writer.handlers.error_exit = on_error;
  Bands bands = bands_of_genome(genome, size, threads);
  bool written = compress(&writer, stream, &bands, error);
  bands_destroy(&bands);
  jpeg_destroy_compress(&writer.jpeg);
  return written;
}
