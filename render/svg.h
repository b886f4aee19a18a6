// Plain SVG 1.1, with the genome's grid as its coordinates.
#pragma once

#include <stdio.h>

#include "core/genome.h"
#include "core/picture.h"

// A failure shows in the stream's error flag.
void svg_write(FILE *stream, const Genome *genome, Size size);
