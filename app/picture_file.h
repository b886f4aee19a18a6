// Reading the user's pictures.
#pragma once

#include "core/error.h"
#include "core/picture.h"

// Loads a picture, shrunk so that its long side is at most `long_side`; 0 keeps its own size.
// The error names the file.
bool picture_load(const char *path, int long_side, Picture *picture, Error *error);
