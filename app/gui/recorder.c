#include "app/gui/recorder.h"

bool recorder_is_on(const Recorder *recorder) { return recorder->film.folder != NULL; }

void recorder_stop(Recorder *recorder) { film_close(&recorder->film); }

bool recorder_start(Recorder *recorder, Run *run, const char *folder, Style style,
                    const char *input, Error *error) {
  recorder_stop(recorder);
  Budget budget = budget_with_defaults((Budget){0}, &run->problem);
  *recorder = (Recorder){.length = budget.generations};
  if (film_open(&recorder->film, folder, style, (Inputs){input, NULL}, error))
    return film_record(&recorder->film, run, 0, error);
  recorder_stop(recorder);
  return false;
}

bool recorder_follow(Recorder *recorder, Run *run, RunStep step, Error *words) {
  Film *film = &recorder->film;
  recorder->generations += step.generations;
  double progress = fmin(1, (double)recorder->generations / (double)recorder->length);
  if (!film_record(film, run, progress, words))
    return false;
  if (progress == 1 || run_is_finished(run)) {
    error_set(words, "%s holds %d frames", film->folder, film->written);
    recorder_stop(recorder);
  }
  return true;
}
