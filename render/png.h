// PNG at any size, written a band at a time.
#pragma once

#include <stdio.h>

#include "core/error.h"
#include "core/genome.h"
#include "core/picture.h"

bool png_write_picture(FILE *stream, const Picture *picture, Error *error);

// Drawn by the reference rasterizer.
bool png_write_genome(FILE *stream, const Genome *genome, Size size, int threads, Error *error);
