// The desktop app's side of the search, with no window.
#include <stdlib.h>
#include <unistd.h>

#include "app/gui/session.h"
#include "app/gui/settings.h"
#include "app/saved/run_file.h"
#include "core/brood.h"
#include "tests/fixtures.h"

enum { SHAPES = 30, PHOTO_WIDTH = 320, PHOTO_HEIGHT = 96 };
static const char PHOTO[] = "it's a photo.png", RUN[] = "saved.vitral";

static char folder[] = "/tmp/vitral-session-XXXXXX";
static Options options;
static Session session;
static const Facts *const facts = &session.news.facts;
static const RunState *const run = &session.run.state;

static void order(OrderKind kind) { session_obey(&session, (Order){.kind = kind}); }

static void order_file(OrderKind kind, const char *path) {
  session_obey(&session, (Order){kind, text_printed("%s", path), .style = default_style});
}

static void set_options(RunOptions wanted) {
  session_obey(&session, (Order){ORDER_SET_OPTIONS, .options = wanted});
}

static void step(int generations) {
  while (generations-- > 0)
    order(ORDER_STEP);
}

static double latest_error(void) { return facts->history.readings[facts->history.count - 1].best; }

// A run file's reader holds every shape to the run's rules.
static void assert_run_is_sound(void) {
  Error error;
  RunFile file;
  order_file(ORDER_WRITE, RUN);
  assert_false(facts->has_unsaved_work);
  assert_true(run_file_read(RUN, &file, &error));
  assert_genomes_equal(run_state_result(&file.state), &session.news.best);
  run_file_destroy(&file);
}

static int open_photo(__attribute__((unused)) void **state) {
  Error error;
  Picture photo = fixture_picture(1, PHOTO_WIDTH, PHOTO_HEIGHT, false);
  char *words[] = {"vitral-gui", "-n", "30", "-j", "1", "--engine", "cpu", NULL};
  assert_true(output_write_picture(PHOTO, &photo, &error));
  picture_destroy(&photo);
  assert_true(settings_parse(7, words, &options, &error));
  session_start(&session, &options);
  order_file(ORDER_OPEN, PHOTO);
  assert_int_equal(facts->activity, ACTIVITY_RUNNING);
  step(4);
  return 0;
}

static int close_photo(__attribute__((unused)) void **state) {
  session_destroy(&session);
  options_destroy(&options);
  unlink(RUN);
  return unlink(PHOTO);
}

TEST(a_step_is_one_generation_and_a_restart_is_none) {
  assert_int_equal(facts->generation, 4);
  assert_int_equal(facts->activity, ACTIVITY_PAUSED);
  assert_true(latest_error() < facts->history.readings[0].best);
  assert_near(pace_progress(&run->pace), 0, 0);
  order(ORDER_RESTART);
  assert_int_equal(facts->generation, 0);
  assert_int_equal(session.news.best.count, 0);
}

TEST(a_change_of_kind_keeps_the_picture) {
  RunOptions wanted = facts->options;
  double before = latest_error();
  wanted.search.kinds = kinds_of(SHAPE_POLYGON);
  set_options(wanted);
  assert_int_equal(session.news.best.count, SHAPES);
  assert_int_equal(session.news.best.shapes[0].count, wanted.search.vertices);
  assert_near(latest_error(), before, 0.1 * before);
  step(2);
  assert_run_is_sound();
  wanted.search.kinds = kinds_of(SHAPE_TRIANGLE);
  wanted.search.opacity = 99;
  wanted.search.mutation = MUTATION_RANDOM;
  set_options(wanted);
  assert_in_range(session.news.best.count, SHAPES / 2, SHAPES);
  assert_int_equal(session.news.best.shapes[0].colour.alpha, 99);
  assert_run_is_sound();
}

TEST(every_change_of_rules_leaves_a_run_that_keeps_them) {
  RunOptions wanted = facts->options;
  Random random = fixture_random(3);
  for (int change = 0; change < 24; change++) {
    Roll roll = random_roll(&random);
    SearchOptions *search = &wanted.search;
    search->kinds = 1 + (Kinds)random_below(roll.a, ALL_KINDS);
    search->strokes = (StrokeRange){1 + random_below(roll.b, 8), 8 + random_below(roll.c, 40)};
    search->stays_inside = roll.d & 1;
    search->palette =
        (Palette){(int32_t)(roll.d & 2), {{9, 9, 9, 255}, {(uint8_t)roll.b, 200, 90, 255}}};
    set_options(wanted);
    assert_run_is_sound();
    step(1);
    assert_int_equal(session.news.best.count, SHAPES);
  }
}

TEST(fewer_shapes_keep_the_strongest_and_more_get_more_pixels) {
  RunOptions wanted = facts->options;
  float strongest = 0;
  for (int slot = 0; slot < SHAPES; slot++)
    strongest = fmaxf(strongest, session.news.best.shapes[slot].gain);
  wanted.search.shapes = 1;
  set_options(wanted);
  assert_int_equal(session.news.best.count, 1);
  assert_near(session.news.best.shapes[0].gain, strongest, 0);
  double before = latest_error();
  wanted.search.shapes = 400;
  set_options(wanted);
  assert_int_equal(facts->size.width, PHOTO_WIDTH);
  assert_near(latest_error(), before, 0.05 * before);
  step(1);
  assert_int_equal(session.news.best.count, 400);
  assert_run_is_sound();
}

TEST(failures_are_told_and_the_run_goes_on) {
  RunOptions wanted = facts->options;
  int engine = wanted.engine;
  wanted.engine = 3;
  wanted.resources.device = 255;
  set_options(wanted);
  assert_true(facts->notice.is_error);
  assert_int_equal(facts->options.engine, engine);
  order_file(ORDER_OPEN, "missing.png");
  assert_non_null(strstr(facts->notice.words.message, "missing.png"));
  order_file(ORDER_WRITE, PHOTO);
  assert_non_null(strstr(facts->notice.words.message, "never overwritten"));
  order_file(ORDER_WRITE, "nowhere/lost.vitral");
  assert_true(facts->notice.is_error && facts->has_unsaved_work);
  step(1);
  assert_int_equal(facts->generation, 5);
}

TEST(a_recording_outlasts_a_restart_and_ends_by_itself) {
  Style style = {.long_side = 32, .timelapse = {.seconds = 1, .frame_rate = 3}};
  session_obey(&session, (Order){ORDER_RECORD, text_printed("film"), .style = style});
  order(ORDER_RESTART);
  for (int steps = 0; facts->is_recording && steps < 1000; steps++)
    step(1);
  assert_string_equal(facts->notice.words.message, "film holds 3 frames");
  order_file(ORDER_RECORD, "film");
  order(ORDER_STOP_RECORDING);
  step(9);
  for (char name[] = "film/frame-000001.png"; name[16] <= '4'; name[16]++)
    assert_int_equal(unlink(name), 0);
  assert_int_equal(rmdir("film"), 0);
  order_file(ORDER_RECORD, PHOTO);
  assert_true(facts->notice.is_error && !facts->is_recording);
}

TEST(tiles_are_fetched_only_while_they_are_wanted) {
  session_sample(&session);
  assert_null(session.news.tiles.sheet.pixels);
  assert_true(facts->costs_are_staged && facts->costs.seconds[STAGE_RASTERIZE] > 0);
  order(ORDER_SHOW_TILES);
  session_sample(&session);
  assert_int_equal(session.news.tiles.count, BATCH_CHILDREN);
  assert_int_equal(session.news.tiles.sheet.width, 2 * facts->size.width);
}

TEST(the_command_quotes_names_and_gives_what_is_not_the_default) {
  char *command = settings_command(facts, 640);
  assert_string_equal(command, "vitral -i 'it'\\''s a photo.png' --shapes 30 --generations 4 "
                               "--engine cpu --threads 1 -r 256 -s 640 "
                               "-o 'it'\\''s a photo.vitral.svg'");
  free(command);
}

TEST(a_history_spans_the_whole_run_in_bounded_room) {
  History history = {0};
  for (int second = 0; second <= 100000; second++)
    history_add(&history, (Reading){.seconds = second});
  assert_in_range(history.count, HISTORY_LENGTH / 4, HISTORY_LENGTH);
  assert_near(history.readings[0].seconds, 0, 0);
  assert_near(history.readings[history.count / 2].seconds, 50000, 15000);
  assert_near(history.readings[history.count - 1].seconds, 100000, 0);
}

#define WITH_A_PHOTO(test) cmocka_unit_test_setup_teardown(test, open_photo, close_photo)

int main(void) {
  const struct CMUnitTest tests[] = {
      WITH_A_PHOTO(a_step_is_one_generation_and_a_restart_is_none),
      WITH_A_PHOTO(a_change_of_kind_keeps_the_picture),
      WITH_A_PHOTO(every_change_of_rules_leaves_a_run_that_keeps_them),
      WITH_A_PHOTO(fewer_shapes_keep_the_strongest_and_more_get_more_pixels),
      WITH_A_PHOTO(failures_are_told_and_the_run_goes_on),
      WITH_A_PHOTO(a_recording_outlasts_a_restart_and_ends_by_itself),
      WITH_A_PHOTO(tiles_are_fetched_only_while_they_are_wanted),
      WITH_A_PHOTO(the_command_quotes_names_and_gives_what_is_not_the_default),
      cmocka_unit_test(a_history_spans_the_whole_run_in_bounded_room),
  };
  if (!mkdtemp(folder) || chdir(folder) != 0)
    return EXIT_FAILURE;
  int failures = cmocka_run_group_tests(tests, NULL, NULL);
  rmdir(folder);
  return failures;
}
