// The value of --palette.
#pragma once

#include "core/colour.h"
#include "core/error.h"

// Reads colours with commas or spaces between them, which may be none.
bool palette_from_list(const char *text, Palette *palette, Error *error);

// Reads such a list, or else the GIMP palette that the text names. Refuses one with no colours.
bool palette_load(const char *text, Palette *palette, Error *error);

// As a list. The caller frees it.
char *palette_as_text(const Palette *palette);
