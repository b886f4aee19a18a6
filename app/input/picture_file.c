#include "app/input/picture_file.h"

#include <errno.h>
#include <fnmatch.h>
#include <pthread.h>

#include "app/files/paths.h"
#include "app/input/allocators.h"
#include "app/input/develop.h"
#include "app/input/formats.h"

static const char PICTURE_NAMES[] =
    "*.@(jpg|jpeg|jfif|png|webp|tif|tiff|heic|heif|hif|avif|gif|bmp|p[bgpn]m|qoi)";

static Decoder *decoder_for(Bytes bytes) {
  // clang-format off
  static const struct {
    size_t offset;
    const char *mark;
    Decoder *decode;
  } signatures[] = {
    {0, "\xff\xd8\xff", decode_jpeg}, {0, "\x89PNG", decode_png}, {8, "WEBP", decode_webp},
    {0, "II*", decode_tiff}, {0, "II+", decode_tiff},
    {4, "ftyphe", decode_heif}, {4, "ftypavi", decode_heif}, {4, "ftypmif", decode_heif},
    {4, "ftypmsf", decode_heif}, {0, "GIF8", decode_gif}, {0, "qoif", decode_qoi},
  };
  // clang-format on
  for (size_t index = 0; index < sizeof signatures / sizeof signatures[0]; index++)
    if (bytes_hold(bytes, signatures[index].offset, signatures[index].mark))
      return signatures[index].decode;
  // Text may begin with the others' two letters, so more has to fit.
  uint32_t second = bytes_big_endian(bytes, 1, 1), next = bytes_big_endian(bytes, 2, 2);
  if (bytes_hold(bytes, 0, "MM") && (next == '*' || next == '+'))
    return decode_tiff;
  if (bytes_hold(bytes, 0, "BM") && bytes_big_endian(bytes, 15, 3) == 0)
    return decode_bmp;
  bool is_pnm =
      bytes_hold(bytes, 0, "P") && second >= '1' && second <= '6' && SDL_isspace((int)(next >> 8));
  return is_pnm ? decode_pnm : NULL;
}

// The loaders would do this themselves, but not safely on several threads.
static void start_loaders(void) {
  allocators_install();
  IMG_Init(IMG_INIT_JPG | IMG_INIT_PNG | IMG_INIT_TIF | IMG_INIT_WEBP);
}

static bool decode(const FileBytes *file, int long_side, Picture *picture, Error *error) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, start_loaders);
  Decoder *decoder = decoder_for(file->bytes);
  if (!decoder)
    return fail(error,
                "it is not a picture in JPEG, PNG, WebP, HEIC, AVIF, TIFF, GIF, BMP, PNM or QOI");
  Decoded decoded = {.keeps_own_size = long_side == 0};
  errno = 0;
  bool loaded = decoder(file, &decoded, error);
  // The libraries tell a lack of memory no differently from a damaged file.
  if (!loaded && errno == ENOMEM)
    fail(error, "out of memory");
  if (loaded) {
    int own = max_int(decoded.surface->w, decoded.surface->h);
    *picture = develop(&decoded, long_side ? min_int(long_side, own) : own);
  }
  decoded_destroy(&decoded);
  return loaded;
}

bool picture_load(const char *path, int long_side, Picture *picture, Error *error) {
  FileBytes file;
  bool loaded = file_bytes_open(path, &file, error) && decode(&file, long_side, picture, error);
  file_bytes_close(&file);
  return loaded ||
         fail(error, "cannot read %s: %s", path_is_stream(path) ? "stdin" : path, error->message);
}

bool picture_file_is_likely(const char *path) {
  if (fnmatch(PICTURE_NAMES, path, FNM_EXTMATCH | FNM_CASEFOLD) == 0)
    return true;
  FileBytes file;
  bool is_known = file_bytes_open(path, &file, &(Error){0}) && decoder_for(file.bytes);
  file_bytes_close(&file);
  return is_known;
}
