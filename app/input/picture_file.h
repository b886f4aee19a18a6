// Reading the user's pictures. Any thread may call these.
#pragma once

#include "core/error.h"
#include "core/picture.h"

enum { MAX_INPUT_PIXELS = 16384 * 16384, MAX_INPUT_SIDE = 1000000 };

// Loads a picture as a viewer shows it, shrunk so that its long side is at most `long_side`;
// 0 keeps its own size. "-" is stdin. The error names the file.
bool picture_load(const char *path, int long_side, Picture *picture, Error *error);

// Whether a file is meant as a picture, by its extension or else by its first bytes.
bool picture_file_is_likely(const char *path);
