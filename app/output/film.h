// The evolution itself, as numbered PNGs in a folder.
#pragma once

#include "app/output/output.h"
#include "app/run/run.h"

// Zero is one that writes nothing.
typedef struct {
  char *folder;
  Style style;
  Inputs inputs;
  int passed;  // Of the moments in the run at which a frame is taken.
  int written; // Frames in the folder.
  int64_t last_generation;
} Film;

// Makes the folder, and numbers on from the frames that are there. Close the film afterwards, also
// on failure.
bool film_open(Film *film, const char *folder, Style style, Inputs inputs, Error *error);
void film_close(Film *film);

// Removes the folder's frames.
bool film_clear(Film *film, Error *error);

// Takes it that the run has been filmed up to where it stands.
void film_catch_up(Film *film, const Run *run);

// Writes a frame if one is due at this progress, from 0 to 1, and keeps the run's next step from
// passing the one after. A failure closes the film.
bool film_record(Film *film, Run *run, double progress, Error *error);
