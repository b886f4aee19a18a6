// PNG at any size, drawn a band at a time by the reference rasterizer.
#pragma once

#include <stdio.h>

#include "core/error.h"
#include "core/genome.h"
#include "core/picture.h"

bool png_write_genome(FILE *stream, const Genome *genome, Size size, int threads, Error *error);
