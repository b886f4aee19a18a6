#include "render/png.h"

#include <errno.h>
#include <png.h>

#include "render/bands.h"

// Flat shapes leave long runs, which higher levels take longer over and shrink little further.
enum { COMPRESSION_LEVEL = 3 };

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

static void write_rows(png_structp png, Bands *bands) {
  while (bands_advance(bands)) {
    if (!bands->is_opaque)
      picture_unpremultiply(&bands->band);
    errno = 0;
    for (int row = 0; row < bands->band.height; row++)
      png_write_row(png, (png_const_bytep)picture_row(&bands->band, row));
  }
}

// Destroys the bands.
static bool write_bands(FILE *stream, Bands *bands, Error *error) {
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, on_error, NULL);
  png_infop info = png_create_info_struct(png);
  volatile bool written = false;
  if (!info) {
    fail(error, "there is no memory for libpng");
  } else if (setjmp(png_jmpbuf(png)) == 0) {
    png_init_io(png, stream);
    write_header(png, info, bands->size, bands->is_opaque);
    write_rows(png, bands);
    png_write_end(png, NULL);
    written = true;
  }
  bands_destroy(bands);
  png_destroy_write_struct(&png, &info);
  return written;
}

bool png_write_picture(FILE *stream, const Picture *picture, Error *error) {
  Bands bands = bands_of_picture(picture);
  return write_bands(stream, &bands, error);
}

bool png_write_genome(FILE *stream, const Genome *genome, Size size, int threads, Error *error) {
  Bands bands = bands_of_genome(genome, size, threads);
  return write_bands(stream, &bands, error);
}
