#include <stdlib.h>

#include "app/run/engines.h"
#include "app/run/run.h"
#include "app/saved/run_file.h"
#include "app/values/values.h"
#include "tests/fixtures.h"

enum { WIDTH = 40, HEIGHT = 30 };

static void start(Run *run, RunState state) { assert_true(run_start(run, state, &(Error){0})); }

static RunState new_state(const RunOptions *options, bool transparent) {
  return run_state_create(fixture_picture(1, WIDTH, HEIGHT, transparent),
                          fixture_weights(WIDTH, HEIGHT), options);
}

static void finish(Run *run) {
  while (!run_is_finished(run))
    assert_true(run_step(run, &(Error){0}));
}

// Ends the run, and returns what its file holds.
static RunState through_a_file(Run *run) {
  char *text = NULL;
  size_t size = 0;
  FILE *stream = open_memstream(&text, &size);
  Outputs outputs = {.run_file = "a.vitral", .style = default_style};
  assert_true(run_file_write(stream, &run->state, "a.png", &outputs, &(Error){0}));
  fclose(stream);
  run_destroy(run);
  RunFile file;
  assert_true(run_file_parse((Bytes){(uint8_t *)text, size}, "a.vitral", &file, &(Error){0}));
  RunState state = file.state;
  file.state = (RunState){0};
  run_file_destroy(&file);
  free(text);
  return state;
}

// A newly started run's first step is one generation, so this breaks it off after every one.
static void assert_breaks_change_nothing(RunOptions options, bool transparent) {
  Run whole, broken;
  assert_true(parse_choice("cpu", engine_name, &options.engine, &(Error){0}));
  start(&whole, new_state(&options, transparent));
  finish(&whole);
  for (start(&broken, new_state(&options, transparent)); !run_is_finished(&broken);) {
    assert_true(run_step(&broken, &(Error){0}));
    start(&broken, through_a_file(&broken));
  }
  assert_int_equal(broken.state.pace.generation, whole.state.pace.generation);
  assert_int_equal(broken.state.snapshot.evaluations, whole.state.snapshot.evaluations);
  assert_genomes_equal(&broken.state.snapshot.best, &whole.state.snapshot.best);
  run_destroy(&whole);
  run_destroy(&broken);
}

TEST(a_file_holds_all_of_a_search) {
  SearchOptions guided = {.shapes = 9, .vertices = 5, .seed = UINT32_MAX}, blind = guided;
  blind.kinds = kinds_of(SHAPE_POLYGON);
  blind.mutation = MUTATION_RANDOM;
  assert_breaks_change_nothing((RunOptions){guided, .budget = {.generations = 30}}, false);
  assert_breaks_change_nothing((RunOptions){guided, .budget = {70, .rmse = 0.5}}, true);
  assert_breaks_change_nothing((RunOptions){blind, .budget = {.generations = 90}}, false);
}

TEST(a_result_stands_until_another_engine_beats_it) {
  Run run;
  RunOptions options = {{.shapes = 9, .vertices = 3}, .budget = {.generations = 300}};
  start(&run, new_state(&options, false));
  finish(&run);
  double reached = run_rmse(&run);
  RunState saved = through_a_file(&run);
  saved.scored_by[0] = '?';
  run_state_extend(&saved, (Budget){.generations = 1000});
  start(&run, saved);
  assert_near(run.state.snapshot.best_score, 0, 0);
  assert_true(run_step(&run, &(Error){0}));
  start(&run, through_a_file(&run));
  assert_true(raster_rmse(&run.state.snapshot.best, &run.target, 1) != reached);
  assert_near(run_rmse(&run), reached, 0);
  run_destroy(&run);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_file_holds_all_of_a_search),
      cmocka_unit_test(a_result_stands_until_another_engine_beats_it),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
