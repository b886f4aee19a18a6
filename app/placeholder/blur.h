// What a blurred placeholder looks like.
#pragma once

#include "core/picture.h"

// A Gaussian blur with a deviation in pixels. Past the border, an opaque picture counts for
// nothing, and any other as transparent.
void blur_picture(Picture *picture, double deviation);
