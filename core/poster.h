// A picture in a few solid inks.
#pragma once

#include "core/picture.h"

// Gives each pixel the nearest ink: one of the palette's colours, or the ground, which may be
// transparent. A pixel on a sharp edge stays a blend, of the inks on either side.
Picture poster_of(const Picture *picture, const Palette *palette, Colour ground);
