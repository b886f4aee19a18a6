// Films the app's run, which may have no end, for the length of a default run.
#pragma once

#include "app/output/film.h"

// Zero is one that is not recording.
typedef struct {
  Film film;
  int64_t generations, length; // Those filmed so far, and in all.
} Recorder;

bool recorder_is_on(const Recorder *recorder);

// Takes the first frame. `input` must outlive the recording. After a failure it is off.
bool recorder_start(Recorder *recorder, Run *run, const char *folder, Style style,
                    const char *input, Error *error);
void recorder_stop(Recorder *recorder);

// Call it after each step. It may turn the recorder off, and then `words` say why. False means
// that it failed.
bool recorder_follow(Recorder *recorder, Run *run, RunStep step, Error *words);
