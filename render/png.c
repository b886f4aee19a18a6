#include "render/png.h"

#include <errno.h>
#include <png.h>

#include "core/raster.h"

enum { BAND_HEIGHT = 256 };
// Flat shapes leave long runs, which higher levels take longer over and shrink little further.
enum { COMPRESSION_LEVEL = 3 };

// A genome to draw, or else a picture to copy.
typedef struct {
  Size size;
  bool is_opaque;
  const Picture *picture;
  const Genome *genome;
  int threads;
} Subject;

static void on_error(png_structp png, png_const_charp message) {
  fail(png_get_error_ptr(png), "%s", errno ? strerror(errno) : message);
  png_longjmp(png, 1);
}

static void write_header(png_structp png, png_infop info, Size size, bool opaque) {
  png_set_IHDR(png, info, (png_uint_32)size.width, (png_uint_32)size.height, 8,
               opaque ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGB_ALPHA, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
  png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
  png_set_compression_level(png, COMPRESSION_LEVEL);
  png_write_info(png, info);
  if (opaque)
    png_set_filler(png, 0, PNG_FILLER_AFTER);
}

static void fill_band(const Subject *subject, int top, Picture *band) {
  const Genome *genome = subject->genome;
  if (genome)
    raster_draw_rows(genome, genome_view(genome, subject->size.width, subject->size.height), top,
                     band, subject->threads);
  else
    memcpy(band->pixels, picture_row(subject->picture, top), picture_area(band) * sizeof(Colour));
}

static void write_bands(png_structp png, const Subject *subject, Picture band) {
  for (int top = 0; top < subject->size.height; top += band.height) {
    band.height = min_int(band.height, subject->size.height - top);
    fill_band(subject, top, &band);
    if (!subject->is_opaque)
      picture_unpremultiply(&band);
    errno = 0;
    for (int row = 0; row < band.height; row++)
      png_write_row(png, (png_const_bytep)picture_row(&band, row));
  }
}

static bool write_subject(FILE *stream, const Subject *subject, Error *error) {
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, on_error, NULL);
  png_infop info = png_create_info_struct(png);
  Picture band = picture_create(subject->size.width, min_int(BAND_HEIGHT, subject->size.height));
  volatile bool written = false;
  if (!info) {
    fail(error, "libpng could not start");
  } else if (setjmp(png_jmpbuf(png)) == 0) {
    png_init_io(png, stream);
    write_header(png, info, subject->size, subject->is_opaque);
    write_bands(png, subject, band);
    png_write_end(png, NULL);
    written = true;
  }
  picture_destroy(&band);
  png_destroy_write_struct(&png, &info);
  return written;
}

bool png_write_picture(FILE *stream, const Picture *picture, Error *error) {
  Subject subject = {
      {picture->width, picture->height}, picture_is_opaque(picture), .picture = picture};
  return write_subject(stream, &subject, error);
}

bool png_write_genome(FILE *stream, const Genome *genome, Size size, int threads, Error *error) {
  Subject subject = {size, genome->background.alpha == 255, .genome = genome, .threads = threads};
  return write_subject(stream, &subject, error);
}
