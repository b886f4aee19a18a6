// Feeds the reader of run files, and searches on from whatever it accepts.
#include "app/run/engines.h"
#include "app/saved/run_file.h"
#include "app/saved/seal.h"
#include "core/cpu/engine.h"

// Larger searches are only slower.
enum { MOST_SHAPES = 50, MOST_CHILDREN = 50 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// The real table would bring in every GPU library.
const char *engine_name(int choice) { return (const char *[]){"auto", "cpu", NULL}[choice]; }

static void search_on(RunState *state) {
  Problem problem = run_state_problem(state);
  if (run_state_is_finished(state) || problem.options.shapes > MOST_SHAPES ||
      problem.options.population > MOST_CHILDREN)
    return;
  Error error;
  Engine *engine = cpu_engine.create(&problem, &state->snapshot, (Resources){.threads = 1}, &error);
  if (pace_stride(&state->pace) < 1 ||
      !cpu_engine.advance(engine, pace_phase(&state->pace), 1, &error))
    abort();
  cpu_engine.destroy(engine);
}

static void try_reading(Bytes bytes) {
  RunFile file;
  Error error = {0};
  if (run_file_parse(bytes, "version1.vitral", &file, &error))
    search_on(&file.state);
  else if (!error.message[0])
    abort();
  run_file_destroy(&file);
}

// Next to no change passes the checksum, so each is also tried with a fresh one.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  try_reading((Bytes){data, size});
  json_t *json = json_loadb((const char *)data, size, 0, NULL);
  if (json_is_object(json)) {
    seal_apply(json);
    char *sealed = json_dumps(json, JSON_COMPACT);
    try_reading((Bytes){(const uint8_t *)sealed, strlen(sealed)});
    free(sealed);
  }
  json_decref(json);
  return 0;
}
