// JPEG at any size, written a band at a time.
#pragma once

#include <stdio.h>

#include "core/error.h"
#include "core/genome.h"
#include "core/picture.h"

// Drawn by the reference rasterizer. A transparent ground becomes white.
bool jpeg_write_genome(FILE *stream, const Genome *genome, Size size, int threads, Error *error);
