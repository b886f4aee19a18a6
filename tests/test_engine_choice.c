// `auto`, choosing among stand-ins for GPU engines that are really the staged CPU engine.
#include "app/run/engine_choice.h"
#include "core/cpu/engine.h"
#include "tests/fixtures.h"

typedef enum { SOUND, ABSENT, IN_SOFTWARE, MISCOUNTS, MISDRAWS } Flaw;

// Its speed is set by scaling the evaluations that it reports, far past any noise in the clock.
typedef struct {
  EngineType type;
  Flaw flaw;
  double speed;
  Stages stages;
} StandIn;

static StandIn *being_made[2];
static const Stages *sound_stages;

static bool miscount(Pipeline *pipeline, Pass pass) {
  bool scored = sound_stages->score(pipeline, pass);
  pipeline->brood.scores[pass.first]++;
  return scored;
}

// Draws the wrong colours, and scores what it drew.
static bool misdraw(Pipeline *pipeline, Pass pass) {
  Shape *shapes = pipeline->brood.shapes;
  int count = pipeline->brood.lineage->count;
  for (int slot = 0; slot < count; slot++)
    shapes[slot].colour.red ^= 128;
  bool drawn = sound_stages->rasterize(pipeline, pass);
  for (int slot = 0; slot < count; slot++)
    shapes[slot].colour.red ^= 128;
  return drawn;
}

static bool scaled_snapshot(Engine *engine, Snapshot *snapshot, Error *error) {
  bool taken = pipeline_snapshot(engine, snapshot, error);
  snapshot->evaluations =
      (uint64_t)((double)snapshot->evaluations * ((const StandIn *)engine->type)->speed);
  return taken;
}

static Engine *create(StandIn *stand_in, const Problem *problem, const Snapshot *start,
                      Resources resources, Error *error) {
  if (stand_in->flaw == ABSENT)
    return NULL;
  Pipeline *pipeline = (Pipeline *)cpu_staged_engine.create(problem, start, resources, error);
  sound_stages = pipeline->stages;
  stand_in->stages = *sound_stages;
  stand_in->stages.score = stand_in->flaw == MISCOUNTS ? miscount : sound_stages->score;
  stand_in->stages.rasterize = stand_in->flaw == MISDRAWS ? misdraw : sound_stages->rasterize;
  pipeline->stages = &stand_in->stages;
  pipeline->base.type = &stand_in->type;
  pipeline->base.device.is_software = stand_in->flaw == IN_SOFTWARE;
  return &pipeline->base;
}

static Engine *create_first(const Problem *problem, const Snapshot *start, Resources resources,
                            Error *error) {
  return create(being_made[0], problem, start, resources, error);
}

static Engine *create_second(const Problem *problem, const Snapshot *start, Resources resources,
                             Error *error) {
  return create(being_made[1], problem, start, resources, error);
}

static const char *choice_among(Flaw flaw, double speed, double second_speed) {
  StandIn first = {{"first", NULL, create_first, pipeline_advance, scaled_snapshot,
                    pipeline_destroy, pipeline_assign},
                   flaw,
                   speed,
                   {0}};
  StandIn second = {{"second", NULL, create_second, pipeline_advance, scaled_snapshot,
                     pipeline_destroy, pipeline_assign},
                    SOUND,
                    second_speed,
                    {0}};
  being_made[0] = &first;
  being_made[1] = &second;
  Picture picture = fixture_picture(1, 40, 30, false);
  Problem problem = problem_create(&picture, NULL, &(SearchOptions){.shapes = 8});
  const char *name = engine_choose((const EngineType *[]){&first.type, &second.type}, 2, &problem,
                                   (Resources){.threads = 1})
                         ->name;
  picture_destroy(&picture);
  being_made[0] = being_made[1] = NULL;
  return name;
}

TEST(the_first_engine_wins_unless_a_later_one_is_faster) {
  assert_string_equal(choice_among(SOUND, 1e8, 1e4), "first");
  assert_string_equal(choice_among(SOUND, 1e4, 1e8), "second");
  assert_string_equal(choice_among(SOUND, 1e-4, 1e-4), "cpu");
}

TEST(an_engine_that_is_absent_emulated_or_wrong_is_passed_over) {
  for (Flaw flaw = ABSENT; flaw <= MISDRAWS; flaw++)
    assert_string_equal(choice_among(flaw, 1e8, 1e4), "second");
}

TEST(short_jobs_are_small_and_endless_ones_are_not) {
  Picture picture = fixture_picture(1, 256, 256, false);
  Problem few = problem_create(&picture, NULL, &(SearchOptions){.shapes = 200});
  Problem many = problem_create(&picture, NULL, &(SearchOptions){.shapes = 5000});
  assert_true(job_is_small(&few, budget_with_defaults((Budget){0}, &few), 1));
  assert_true(job_is_small(&many, (Budget){.seconds = 1}, 1));
  assert_false(job_is_small(&many, (Budget){.generations = 500}, 16));
  assert_false(job_is_small(&few, (Budget){.seconds = 60}, 16));
  assert_false(job_is_small(&few, (Budget){0}, 16));
  picture_destroy(&picture);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_first_engine_wins_unless_a_later_one_is_faster),
      cmocka_unit_test(an_engine_that_is_absent_emulated_or_wrong_is_passed_over),
      cmocka_unit_test(short_jobs_are_small_and_endless_ones_are_not),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
