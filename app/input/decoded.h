// A picture as its file stores it, with what it takes to show it rightly.
#pragma once

#include <SDL_image.h>
#include <lcms2.h>

#include "app/files/file_bytes.h"
#include "core/picture.h"

// What a surface's bytes mean, which is not always what its format says.
typedef enum {
  LAYOUT_AS_LABELLED, // With straight alpha.
  LAYOUT_PREMULTIPLIED,
  LAYOUT_GREY_ALPHA,
  LAYOUT_INKS, // Cyan, magenta, yellow and black, with 255 for none.
} Layout;

typedef struct {
  bool keeps_own_size; // Set by the caller: the picture must fit the working size as it is.
  SDL_Surface *surface;
  Layout layout;
  int orientation;     // As in EXIF; anything but 2 to 8 is upright.
  cmsHPROFILE profile; // NULL for sRGB.
  // If the surface borrows its pixels, their owner and how to release it.
  void *owner;
  void (*release)(void *owner);
} Decoded;

typedef SDL_Surface *SurfaceLoader(SDL_RWops *source);

void decoded_destroy(Decoded *decoded);

// Refuses a size past the limits. A decoder asks before it allocates pixels.
bool decoded_admit(const Decoded *decoded, int64_t width, int64_t height, Error *error);

// Makes the surface with one of SDL2_image's loaders.
bool decoded_load(Decoded *decoded, SurfaceLoader *load, Bytes bytes, Error *error);

// The same, for a loader that asks for no more bytes than the picture should have.
bool decoded_load_exactly(Decoded *decoded, SurfaceLoader *load, Bytes bytes, Error *error);

// Makes the surface of pixels that another library decoded.
bool decoded_borrow(Decoded *decoded, void *pixels, Size size, int pitch, uint32_t format,
                    Error *error);

// Damaged metadata is passed over, as viewers do.
void decoded_read_exif(Decoded *decoded, Bytes exif);
void decoded_read_profile(Decoded *decoded, Bytes icc);

bool fail_as_truncated(Error *error);
