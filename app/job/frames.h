// The evolution itself, as numbered PNGs in a folder.
#pragma once

#include "app/job/job.h"
#include "app/run/run.h"

// Zero is one that writes nothing.
typedef struct {
  const Job *job;
  char *folder;
  int planned, passed; // Moments in the run at which a frame is taken.
  int written;         // Frames in the folder.
  int64_t last_generation;
} Frames;

// Makes the folder, if the job asks for frames. A resumed run numbers on from those that are there,
// and a new one replaces them only under --force. Close the frames afterwards, also on failure.
bool frames_open(Frames *frames, const Job *job, const Run *run, Error *error);
void frames_close(Frames *frames);

// Writes a frame if one is due, and keeps the run's next step from passing the one after.
// A failure closes the frames.
bool frames_record(Frames *frames, Run *run, Error *error);
