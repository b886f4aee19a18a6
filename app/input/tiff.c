#include "app/input/formats.h"

#include <pthread.h>
#include <tiffio.h>
#include <unistd.h>

#include "core/memory.h"

// SDL carries on past libtiff's errors, which only a handler for the whole process can hear.
static _Thread_local int complaints;
static _Thread_local char last_complaint[256];

static void on_error(const char *module, const char *format, va_list arguments) {
  (void)module;
  complaints++;
  vsnprintf(last_complaint, sizeof last_complaint, format, arguments);
}

static void set_handlers(void) {
  TIFFSetErrorHandler(on_error);
  TIFFSetWarningHandler(NULL);
}

static bool fail_with_complaint(Error *error) {
  return fail(error, "it is truncated, damaged or of an unusual kind (%s)", last_complaint);
}

static int short_field(TIFF *tiff, uint32_t tag) {
  uint16_t value = 0;
  TIFFGetFieldDefaulted(tiff, tag, &value);
  return value;
}

// SDL would turn inks into RGB without their profile, and mistakes the alpha of greys.
static bool needs_own_reading(TIFF *tiff) {
  int kind = short_field(tiff, TIFFTAG_PHOTOMETRIC),
      bits = short_field(tiff, TIFFTAG_BITSPERSAMPLE);
  int samples = short_field(tiff, TIFFTAG_SAMPLESPERPIXEL);
  return ((kind == PHOTOMETRIC_SEPARATED && samples == 4) ||
          (kind == PHOTOMETRIC_MINISBLACK && samples == 2)) &&
         (bits == 8 || bits == 16) &&
         short_field(tiff, TIFFTAG_SAMPLEFORMAT) == SAMPLEFORMAT_UINT &&
         short_field(tiff, TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG;
}

// A tile, or a row of a file that has no tiles.
typedef struct {
  uint32_t width, height;
  bool has_inks, is_deep;
  void *samples;
} Block;

static Colour block_pixel(const Block *block, int x, int y) {
  size_t count = block->has_inks ? 4 : 2, first = ((size_t)y * block->width + (size_t)x) * count;
  uint8_t bytes[4];
  for (size_t index = 0; index < count; index++)
    bytes[index] = block->is_deep ? (uint8_t)(((uint16_t *)block->samples)[first + index] >> 8)
                                  : ((uint8_t *)block->samples)[first + index];
  return block->has_inks ? (Colour){255 - bytes[0], 255 - bytes[1], 255 - bytes[2], 255 - bytes[3]}
                         : (Colour){bytes[0], bytes[0], bytes[0], bytes[1]};
}

static bool read_block(TIFF *tiff, const Block *block, int left, int top, Picture *picture) {
  if (TIFFIsTiled(tiff)
          ? TIFFReadTile(tiff, block->samples, (uint32_t)left, (uint32_t)top, 0, 0) < 0
          : TIFFReadScanline(tiff, block->samples, (uint32_t)top, 0) < 0)
    return false;
  for (int y = 0; y < min_int((int)block->height, picture->height - top); y++)
    for (int x = 0; x < min_int((int)block->width, picture->width - left); x++)
      picture_row(picture, top + y)[left + x] = block_pixel(block, x, y);
  return true;
}

static bool read_blocks(TIFF *tiff, Block block, Picture *picture) {
  bool is_read = true;
  block.samples = memory_allocate((size_t)block.width * block.height, 4 * sizeof(uint16_t));
  for (int top = 0; is_read && top < picture->height; top += (int)block.height)
    for (int left = 0; is_read && left < picture->width; left += (int)block.width)
      is_read = read_block(tiff, &block, left, top, picture);
  free(block.samples);
  return is_read;
}

static bool has_premultiplied_samples(TIFF *tiff) {
  uint16_t count = 0, *kinds = NULL;
  TIFFGetFieldDefaulted(tiff, TIFFTAG_EXTRASAMPLES, &count, &kinds);
  return count > 0 && kinds[0] == EXTRASAMPLE_ASSOCALPHA;
}

static bool load_samples(TIFF *tiff, Size size, Decoded *decoded, Error *error) {
  Block block = {(uint32_t)size.width, 1, short_field(tiff, TIFFTAG_SAMPLESPERPIXEL) == 4,
                 short_field(tiff, TIFFTAG_BITSPERSAMPLE) == 16, NULL};
  TIFFGetField(tiff, TIFFTAG_TILEWIDTH, &block.width);
  TIFFGetField(tiff, TIFFTAG_TILELENGTH, &block.height);
  if (!decoded_admit(&(Decoded){0}, block.width, block.height, error))
    return false;
  Picture picture = picture_create(size.width, size.height);
  decoded->owner = picture.pixels;
  decoded->release = free;
  decoded->layout = block.has_inks                    ? LAYOUT_INKS
                    : has_premultiplied_samples(tiff) ? LAYOUT_PREMULTIPLIED
                                                      : LAYOUT_AS_LABELLED;
  if (!read_blocks(tiff, block, &picture))
    return fail_with_complaint(error);
  return decoded_borrow(decoded, picture.pixels, size, 4 * size.width, SDL_PIXELFORMAT_RGBA32,
                        error);
}

// libtiff mirrors a picture as if its rows were never columns. This is what remains to be done.
static int remaining_orientation(int orientation) {
  if (orientation < ORIENTATION_LEFTTOP)
    return ORIENTATION_TOPLEFT;
  return orientation % 2 ? ORIENTATION_LEFTTOP : ORIENTATION_RIGHTBOT;
}

static bool load_colours(TIFF *tiff, Bytes bytes, Decoded *decoded, Error *error) {
  if (short_field(tiff, TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_PALETTE &&
      short_field(tiff, TIFFTAG_SAMPLESPERPIXEL) > 1)
    return fail(error, "it is a TIFF with both a palette and alpha; save it as RGBA");
  // Opening the file again repeats the complaints so far, which were about harmless tags.
  int harmless = 2 * complaints;
  decoded->layout = LAYOUT_PREMULTIPLIED;
  decoded->orientation = remaining_orientation(decoded->orientation);
  bool loaded = decoded_load(decoded, IMG_LoadTIF_RW, bytes, error);
  return complaints > harmless ? fail_with_complaint(error) : loaded;
}

static bool load(TIFF *tiff, Bytes bytes, Decoded *decoded, Error *error) {
  uint32_t width = 0, height = 0, icc_size = 0;
  const uint8_t *icc = NULL;
  TIFFGetField(tiff, TIFFTAG_IMAGEWIDTH, &width);
  TIFFGetField(tiff, TIFFTAG_IMAGELENGTH, &height);
  TIFFGetField(tiff, TIFFTAG_ICCPROFILE, &icc_size, &icc);
  decoded_read_profile(decoded, (Bytes){icc, icc_size});
  decoded->orientation = short_field(tiff, TIFFTAG_ORIENTATION);
  return decoded_admit(decoded, width, height, error) &&
         (needs_own_reading(tiff)
              ? load_samples(tiff, (Size){(int)width, (int)height}, decoded, error)
              : load_colours(tiff, bytes, decoded, error));
}

bool decode_tiff(const FileBytes *file, Decoded *decoded, Error *error) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, set_handlers);
  complaints = 0;
  lseek(file->descriptor, 0, SEEK_SET);
  TIFF *tiff = TIFFFdOpen(file->descriptor, "TIFF", "r");
  if (!tiff)
    return fail_with_complaint(error);
  bool loaded = load(tiff, file->bytes, decoded, error);
  TIFFCleanup(tiff);
  return loaded;
}
