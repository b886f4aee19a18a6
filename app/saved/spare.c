#include "app/saved/spare.h"

#include <stdlib.h>

#include "app/files/whole_file.h"
#include "app/saved/run_file.h"

// The file that the spare is named after.
static const char *model_of(const Outputs *outputs, const char *input) {
  for (int index = 0; outputs_path(outputs, index); index++)
    if (!path_is_stream(outputs_path(outputs, index)))
      return outputs_path(outputs, index);
  return basename(input);
}

// Takes over `base`.
static char *untaken_path(char *base) {
  if (path_has_extension(base, "vitral"))
    *strrchr(base, '.') = 0;
  char *path = text_printed("%s.vitral", base);
  for (int number = 2; path_exists(path); number++) {
    free(path);
    path = text_printed("%s.%d.vitral", base, number);
  }
  free(base);
  return path;
}

static Paths places_for(const char *model) {
  Paths places = {0};
  char *stem = path_stem(model);
  const char *home = getenv("HOME");
  paths_add(&places, untaken_path(path_beside(model, stem)));
  paths_add(&places, untaken_path(text_printed("%s", stem)));
  if (home)
    paths_add(&places, untaken_path(path_in_folder(home, stem)));
  free(stem);
  return places;
}

// With no state, it only checks.
static char *first_to_take(Outputs outputs, const RunState *state, const char *input,
                           Error *error) {
  Paths places = places_for(model_of(&outputs, input));
  char *taken = NULL;
  for (int index = 0; !taken && index < places.count; index++) {
    outputs.run_file = places.paths[index];
    if (state ? run_file_save(&outputs, state, input, error)
              : whole_file_check(outputs.run_file, error))
      taken = text_printed("%s", outputs.run_file);
  }
  paths_destroy(&places);
  if (!taken)
    error_set(error, "no folder takes a spare run file: %s", error->message);
  return taken;
}

char *spare_find(const Outputs *outputs, const char *input, Error *error) {
  return first_to_take(*outputs, NULL, input, error);
}

char *spare_write(const Outputs *outputs, const RunState *state, const char *input, Error *error) {
  return first_to_take(*outputs, state, input, error);
}
