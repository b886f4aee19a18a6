#include "app/input/formats.h"

#include <ctype.h>
#include <zlib.h>

#include "core/memory.h"

// A chunk's content stands after its length and name, and before its checksum.
enum { SIGNATURE_SIZE = 8, CHUNK_HEAD = 8, CHUNK_FRAME = 12 };
enum { WIDTH_AT = 16, HEIGHT_AT = 20, DEPTH_AT = 24 };
// Printers' profiles, the largest, have a few megabytes.
enum { MOST_PROFILE_BYTES = 16 << 20 };

// The chunks that make the pixels. Given others, SDL lets libpng print warnings about them.
typedef struct {
  uint8_t *data;
  size_t size;
  Bytes transparency;
} Essentials;

static void read_profile(Decoded *decoded, Bytes chunk) {
  // A name, its final zero and the compression method come first.
  size_t start = strnlen((const char *)chunk.data, chunk.size) + 2;
  uLongf size = MOST_PROFILE_BYTES;
  uint8_t *icc = memory_allocate(size, 1);
  if (start < chunk.size && uncompress(icc, &size, chunk.data + start, chunk.size - start) == Z_OK)
    decoded_read_profile(decoded, (Bytes){icc, size});
  free(icc);
}

static void keep(Essentials *essentials, Bytes part) {
  memcpy(essentials->data + essentials->size, part.data, part.size);
  essentials->size += part.size;
}

static void read_chunk(Bytes chunk, Decoded *decoded, Essentials *essentials) {
  Bytes content = {chunk.data + CHUNK_HEAD, chunk.size - CHUNK_FRAME};
  if (bytes_hold(chunk, 4, "eXIf"))
    decoded_read_exif(decoded, content);
  if (bytes_hold(chunk, 4, "iCCP") && !decoded->profile)
    read_profile(decoded, content);
  if (bytes_hold(chunk, 4, "tRNS"))
    essentials->transparency = content;
  if (bytes_hold(chunk, 4, "tRNS") || isupper(chunk.data[4]))
    keep(essentials, chunk);
}

// Fails if the file ends before its last chunk begins.
static bool read_chunks(Bytes bytes, Decoded *decoded, Essentials *essentials, Error *error) {
  keep(essentials, (Bytes){bytes.data, SIGNATURE_SIZE});
  for (size_t at = SIGNATURE_SIZE, size; !bytes_hold(bytes, at + 4, "IEND"); at += size) {
    size = CHUNK_FRAME + (size_t)bytes_big_endian(bytes, at, 4);
    if (at + size > bytes.size)
      return fail_as_truncated(error);
    read_chunk((Bytes){bytes.data + at, size}, decoded, essentials);
  }
  return true;
}

// SDL mistakes what a transparent grey becomes, and which half of a 16-bit colour it kept.
static void mend_transparency(Decoded *decoded, Bytes key, int depth) {
  SDL_Surface *surface = decoded->surface;
  if (surface->format->BytesPerPixel == 2)
    decoded->layout = LAYOUT_GREY_ALPHA;
  else if (depth == 16 && key.size == 6)
    SDL_SetColorKey(surface, SDL_TRUE,
                    SDL_MapRGB(surface->format, key.data[0], key.data[2], key.data[4]));
}

bool decode_png(const FileBytes *file, Decoded *decoded, Error *error) {
  Bytes bytes = file->bytes;
  if (!decoded_admit(decoded, bytes_big_endian(bytes, WIDTH_AT, 4),
                     bytes_big_endian(bytes, HEIGHT_AT, 4), error))
    return false;
  Essentials essentials = {.data = memory_allocate_aligned(bytes.size, 1)};
  bool loaded =
      read_chunks(bytes, decoded, &essentials, error) &&
      decoded_load(decoded, IMG_LoadPNG_RW, (Bytes){essentials.data, essentials.size}, error);
  if (loaded)
    mend_transparency(decoded, essentials.transparency, bytes.data[DEPTH_AT]);
  free(essentials.data);
  return loaded;
}
