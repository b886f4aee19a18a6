// From a picture as it was stored to the one that a viewer shows.
#pragma once

#include "app/input/decoded.h"

// Upright, in sRGB and premultiplied, with this long side.
Picture develop(const Decoded *decoded, int long_side);
