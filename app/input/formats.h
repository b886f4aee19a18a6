// A decoder for each format. SDL2_image makes the pixels wherever it can, and the format's own
// library reads what it passes over: the size in advance, the orientation and the profile.
#pragma once

#include "app/input/decoded.h"

// Call decoded_destroy afterwards, also on failure.
typedef bool Decoder(const FileBytes *file, Decoded *decoded, Error *error);

Decoder decode_jpeg, decode_png, decode_webp, decode_tiff, decode_heif;
Decoder decode_gif, decode_bmp, decode_pnm, decode_qoi;
