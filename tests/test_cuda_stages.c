// The CUDA stages one by one, under the kernel harness, against the CPU's.
#include <stdio.h>

#include "core/cpu/engine.h"
#include "gpu/cuda_engine.h"
#include "interop/hybrid_engine.h"
#include "tests/fixtures.h"

#ifdef VITRAL_CUDA
#include "gpu/search.h"
#include "tests/harness/harness.h"

enum { WIDTH = 70, HEIGHT = 50, SHAPES = 16 };

static Brood *brood_in_use(Pipeline *pipeline) {
  // The harness's device memory is the host's.
  return pipeline->stages->fetch ? &((GpuSearch *)pipeline)->brood : &pipeline->brood;
}

static Pipeline *pipeline_for(const EngineType *type, const Problem *problem,
                              const Snapshot *start) {
  return (Pipeline *)fixture_engine(type, problem, start, (Resources){0});
}

static void evaluate(Pipeline *pipeline) {
  for (int child = 0; child < pipeline->brood.size; child++)
    assert_true(pipeline->stages->rasterize(pipeline, (Pass){child, 1}) &&
                pipeline->stages->score(pipeline, (Pass){child, 1}));
}

// Returns how many are the same shape. A last bit can tip one choice, and the chains part there.
static int compare_proposals(const Brood *brood, const Brood *expected) {
  int same = 0;
  for (int index = 0; index <= brood->visits; index++) {
    const Proposal *ours = &brood->proposals[index], *theirs = &expected->proposals[index];
    assert_int_equal(ours->slot, theirs->slot);
    assert_int_equal(ours->on_top, theirs->on_top);
    assert_int_equal(ours->lot, theirs->lot);
    assert_int_equal(ours->shape.count, theirs->shape.count);
    if (memcmp(ours->shape.points, theirs->shape.points,
               (size_t)ours->shape.count * sizeof(Point)) != 0)
      continue;
    assert_near(ours->promise, theirs->promise, 0.01 * fabsf(theirs->shape.gain) + 20);
    same++;
  }
  return same;
}

// Runs a step on both, giving CUDA the CPU's results after each stage.
static int compare_step(Pipeline *cuda, Pipeline *cpu, Step step) {
  Brood *ours = brood_in_use(cuda), *theirs = brood_in_use(cpu);
  assert_true(cuda->stages->mutate(cuda, step) && cpu->stages->mutate(cpu, step));
  int same = compare_proposals(ours, theirs);
  memcpy(ours->proposals, theirs->proposals, (size_t)(ours->visits + 1) * sizeof(Proposal));
  evaluate(cuda);
  evaluate(cpu);
  for (int child = 0; child < ours->size; child++)
    assert_near(ours->scores[child], theirs->scores[child], 1e-4 * (double)theirs->scores[child]);
  memcpy(ours->scores, theirs->scores, (size_t)ours->size * sizeof(uint64_t));
  assert_true(cuda->stages->select(cuda, step) && cpu->stages->select(cpu, step));
  Snapshot first = {0}, second = {0};
  brood_snapshot(ours, &first);
  brood_snapshot(theirs, &second);
  assert_genomes_equal(&first.current, &second.current);
  assert_genomes_equal(&first.best, &second.best);
  assert_int_equal(first.evaluations, second.evaluations);
  snapshot_destroy(&first);
  snapshot_destroy(&second);
  return same;
}

TEST(each_stage_does_what_the_cpus_batch_does) {
  for (int variant = 0; variant < 2; variant++) {
    Picture picture =
        fixture_picture(variant, WIDTH << 2 * variant, HEIGHT << 2 * variant, variant);
    Problem problem =
        problem_create(&picture, NULL,
                       &(SearchOptions){.shapes = SHAPES,
                                        .kinds = variant ? ALL_KINDS : kinds_of(SHAPE_TRIANGLE),
                                        .vertices = 5});
    Snapshot start = snapshot_blank(&problem);
    Pipeline *cuda = pipeline_for(&cuda_engine, &problem, &start),
             *cpu = pipeline_for(&cpu_staged_engine, &problem, &start);
    int same = 0, steps = 0, rebirths = 0;
    for (; steps < BATCHES; steps++)
      same += compare_step(cuda, cpu, (Step){.births = SHAPES / BATCHES});
    for (; steps < 5 * BATCHES; steps++) {
      same += compare_step(
          cuda, cpu,
          (Step){.phase = {(uint64_t)steps / BATCHES, 0, 100}, .batch = steps % BATCHES});
      for (int index = 0; index < cpu->brood.visits; index++)
        rebirths += cpu->brood.proposals[index].on_top;
    }
    assert_true(rebirths > 0);
    assert_true(same >= 0.9 * steps * (cpu->brood.visits + 1));
    pipeline_destroy(&cuda->base);
    pipeline_destroy(&cpu->base);
    snapshot_destroy(&start);
    picture_destroy(&picture);
  }
}

// Half-clear white over the whole of a black canvas, which alone matches a grey target.
static Proposal veil(int slot, uint32_t lot) {
  Shape shape = {{255, 255, 255, 128}, 0, 3, .points = {{-40, -40}, {120, -40}, {-40, 120}}};
  return (Proposal){.slot = slot, .lot = lot, .promise = 8 * 8 * 3 * 128 * 128, .shape = shape};
}

static int veils_taken(const EngineType *type, bool plant_both) {
  Colour grey[8 * 8], black = {0, 0, 0, 255};
  for (int pixel = 0; pixel < 8 * 8; pixel++)
    grey[pixel] = (Colour){128, 128, 128, 255};
  Picture picture = {8, 8, grey};
  Problem problem =
      problem_create(&picture, NULL, &(SearchOptions){.shapes = 2 * BATCHES, .background = black});
  Snapshot snapshot = snapshot_blank(&problem);
  while (snapshot.current.count < 2 * BATCHES)
    snapshot.current.shapes[snapshot.current.count++] =
        (Shape){black, 0, 3, .points = {{-40, -40}, {-20, -40}, {-40, -20}}};
  Pipeline *pipeline = pipeline_for(type, &problem, &snapshot);
  // The lots put the first veil in every subset, and the second only in the whole.
  brood_in_use(pipeline)->proposals[0] = veil(0, plant_both ? 0 : 1);
  brood_in_use(pipeline)->proposals[1] =
      plant_both ? veil(BATCHES, 1) : (Proposal){.slot = NO_SLOT};
  evaluate(pipeline);
  Error error;
  assert_true(pipeline->stages->select(pipeline, (Step){0}) &&
              pipeline_snapshot(&pipeline->base, &snapshot, &error));
  int taken = (snapshot.current.shapes[0].colour.red == 255) +
              (snapshot.current.shapes[BATCHES].colour.red == 255);
  pipeline_destroy(&pipeline->base);
  snapshot_destroy(&snapshot);
  return taken;
}

TEST(select_refuses_one_of_two_proposals_that_clash) {
  const EngineType *types[] = {&cpu_staged_engine, &cuda_engine, &hybrid_engine};
  for (size_t index = 0; index < sizeof types / sizeof types[0]; index++) {
    assert_int_equal(veils_taken(types[index], false), 1);
    assert_int_equal(veils_taken(types[index], true), 1);
  }
}

static HarnessCounts counts_of_advancing(const EngineType *type, MutationOperator mutation,
                                         int generations) {
  Picture picture = fixture_picture(1, 20, 12, false);
  Problem problem = problem_create(
      &picture, NULL, &(SearchOptions){.shapes = 2, .mutation = mutation, .population = 3});
  Snapshot start = snapshot_blank(&problem);
  Engine *engine = fixture_engine(type, &problem, &start, (Resources){0});
  Error error;
  HarnessCounts before = harness_counts();
  assert_true(type->advance(engine, (Phase){0, 0, generations}, generations, &error));
  HarnessCounts after = harness_counts();
  type->destroy(engine);
  snapshot_destroy(&start);
  picture_destroy(&picture);
  return (HarnessCounts){after.copies - before.copies, after.registrations - before.registrations,
                         after.maps - before.maps, after.launches - before.launches};
}

TEST(advancing_copies_and_registers_nothing) {
  for (int variant = 0; variant < 4; variant++) {
    HarnessCounts counts =
        counts_of_advancing(variant & 1 ? &cuda_engine : &hybrid_engine,
                            variant & 2 ? MUTATION_GUIDED : MUTATION_RANDOM, 100);
    assert_true(counts.launches >= 300);
    assert_int_equal(counts.copies, 0);
    assert_int_equal(counts.registrations, 0);
  }
  assert_int_equal(counts_of_advancing(&hybrid_via_host_engine, MUTATION_RANDOM, 10).copies, 10);
}

TEST(hybrid_maps_once_a_generation) {
  assert_int_equal(counts_of_advancing(&hybrid_engine, MUTATION_RANDOM, 100).maps, 100 + 1);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_stage_does_what_the_cpus_batch_does),
      cmocka_unit_test(select_refuses_one_of_two_proposals_that_clash),
      cmocka_unit_test(advancing_copies_and_registers_nothing),
      cmocka_unit_test(hybrid_maps_once_a_generation),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
#else
int main(void) {
  puts("skipped: the kernel harness needs the CUDA Toolkit's headers");
  return EXIT_SKIPPED;
}
#endif
