// A time-lapse of a genome building up, shape by shape, as a GIF that loops.
#pragma once

#include <stdio.h>

#include "core/error.h"
#include "core/genome.h"
#include "core/picture.h"

// Frames are held in memory whole.
enum { MAX_GIF_SIZE = 4096 };
enum { MAX_FRAME_RATE = 60, MAX_TIMELAPSE_SECONDS = 600 };

typedef struct {
  double seconds;
  int frame_rate;
} Timelapse;

// At least 2: the start and the end.
int timelapse_frames(Timelapse timelapse);

// What is less than half opaque becomes transparent, and the rest opaque.
bool gif_write_timelapse(FILE *stream, const Genome *genome, Size size, Timelapse timelapse,
                         int threads, Error *error);
