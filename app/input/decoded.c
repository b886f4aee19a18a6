#include "app/input/decoded.h"

#include <inttypes.h>
#include <libexif/exif-data.h>

#include "app/input/allocators.h"
#include "app/input/picture_file.h"
#include "core/memory.h"
#include "core/problem.h"

void decoded_destroy(Decoded *decoded) {
  SDL_FreeSurface(decoded->surface);
  if (decoded->owner)
    decoded->release(decoded->owner);
  if (decoded->profile)
    cmsCloseProfile(decoded->profile);
  *decoded = (Decoded){0};
}

bool decoded_admit(const Decoded *decoded, int64_t width, int64_t height, Error *error) {
  int64_t long_side = width > height ? width : height;
  if (width < 1 || height < 1)
    return fail(error, "its header is damaged or truncated");
  if (long_side > MAX_INPUT_SIDE || width * height > MAX_INPUT_PIXELS)
    return fail(error,
                "it is too large at %" PRId64 "x%" PRId64
                ": the limit is %d megapixels, and %d px a side",
                width, height, MAX_INPUT_PIXELS / 1000000, MAX_INPUT_SIDE);
  if (decoded->keeps_own_size && long_side > MAX_WORKING_SIZE)
    return fail(error, "it is %" PRId64 " px long, and the most to work at is %d; choose a --size",
                long_side, MAX_WORKING_SIZE);
  return true;
}

bool fail_as_truncated(Error *error) { return fail(error, "it is truncated"); }

// Bytes in memory, which note a read past their end.
typedef struct {
  SDL_RWops watched, *plain;
  bool ran_out;
} Source;

static size_t read_watchfully(SDL_RWops *watched, void *items, size_t size, size_t count) {
  Source *source = (Source *)watched;
  size_t got = source->plain->read(watched, items, size, count);
  source->ran_out |= size > 0 && got < count;
  return got;
}

static bool load_from(Source *source, Decoded *decoded, SurfaceLoader *load, Bytes bytes,
                      Error *error) {
  source->plain = SDL_RWFromConstMem(bytes.data, (int)bytes.size);
  if (source->plain) {
    source->watched = *source->plain;
    source->watched.read = read_watchfully;
    decoded->surface = load(&source->watched);
    SDL_RWclose(source->plain);
  }
  if (!decoded->surface)
    return fail(error, "it is damaged or of an unusual kind (%s)", IMG_GetError());
  return decoded_admit(decoded, decoded->surface->w, decoded->surface->h, error);
}

bool decoded_load(Decoded *decoded, SurfaceLoader *load, Bytes bytes, Error *error) {
  return load_from(&(Source){0}, decoded, load, bytes, error);
}

bool decoded_load_exactly(Decoded *decoded, SurfaceLoader *load, Bytes bytes, Error *error) {
  Source source = {0};
  bool loaded = load_from(&source, decoded, load, bytes, error);
  return source.ran_out ? fail_as_truncated(error) : loaded;
}

bool decoded_borrow(Decoded *decoded, void *pixels, Size size, int pitch, uint32_t format,
                    Error *error) {
  if (!decoded_admit(decoded, size.width, size.height, error))
    return false;
  decoded->surface =
      SDL_CreateRGBSurfaceWithFormatFrom(pixels, size.width, size.height, 0, pitch, format);
  return decoded->surface || fail(error, "%s", SDL_GetError());
}

void decoded_read_exif(Decoded *decoded, Bytes exif) {
  if (exif.size == 0)
    return;
  // libexif wants the label that JPEG puts first, and that other formats mostly leave out.
  static const char label[6] = "Exif";
  size_t start = bytes_hold(exif, 0, label) ? 0 : sizeof label;
  uint8_t *block = memory_allocate(start + exif.size, 1);
  memcpy(block, label, start);
  memcpy(block + start, exif.data, exif.size);
  ExifMem *allocator = allocators_for_exif();
  ExifData *data = exif_data_new_mem(allocator);
  exif_data_load_data(data, block, (unsigned)(start + exif.size));
  ExifEntry *entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
  ExifByteOrder order = exif_data_get_byte_order(data);
  if (entry && entry->size >= sizeof(ExifShort))
    decoded->orientation = entry->format == EXIF_FORMAT_LONG
                               ? (int)exif_get_long(entry->data, order)
                               : exif_get_short(entry->data, order);
  exif_data_unref(data);
  exif_mem_unref(allocator);
  free(block);
}

void decoded_read_profile(Decoded *decoded, Bytes icc) {
  if (icc.size > 0)
    decoded->profile = cmsOpenProfileFromMem(icc.data, (cmsUInt32Number)icc.size);
}
