#include "app/input/formats.h"

#include <webp/demux.h>

static Bytes chunk_named(const WebPDemuxer *parts, const char *name) {
  WebPChunkIterator found;
  if (!WebPDemuxGetChunk(parts, name, 1, &found))
    return (Bytes){0};
  Bytes content = {found.chunk.bytes, found.chunk.size};
  WebPDemuxReleaseChunkIterator(&found);
  return content;
}

static void release_animation(void *animation) { WebPAnimDecoderDelete(animation); }

static bool load_first_frame(const WebPData *data, Size size, Decoded *decoded, Error *error) {
  uint8_t *pixels = NULL;
  int time = 0;
  decoded->owner = WebPAnimDecoderNew(data, NULL);
  decoded->release = release_animation;
  if (!decoded->owner || !WebPAnimDecoderGetNext(decoded->owner, &pixels, &time))
    return fail(error, "its first frame is damaged");
  return decoded_borrow(decoded, pixels, size, 4 * size.width, SDL_PIXELFORMAT_RGBA32, error);
}

bool decode_webp(const FileBytes *file, Decoded *decoded, Error *error) {
  WebPData data = {file->bytes.data, file->bytes.size};
  WebPDemuxer *parts = WebPDemux(&data);
  if (!parts)
    return fail(error, "it is truncated or damaged");
  Size size = {(int)WebPDemuxGetI(parts, WEBP_FF_CANVAS_WIDTH),
               (int)WebPDemuxGetI(parts, WEBP_FF_CANVAS_HEIGHT)};
  bool is_animated = WebPDemuxGetI(parts, WEBP_FF_FORMAT_FLAGS) & ANIMATION_FLAG;
  decoded_read_exif(decoded, chunk_named(parts, "EXIF"));
  decoded_read_profile(decoded, chunk_named(parts, "ICCP"));
  WebPDemuxDelete(parts);
  return decoded_admit(decoded, size.width, size.height, error) &&
         (is_animated ? load_first_frame(&data, size, decoded, error)
                      : decoded_load(decoded, IMG_LoadWEBP_RW, file->bytes, error));
}
