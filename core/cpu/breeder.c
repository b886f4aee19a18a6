#include "core/cpu/breeder.h"

#include <omp.h>
#include <stdlib.h>

#include "core/sieve_host.h"

void breeder_start(Breeder *breeder, const Problem *problem, int threads) {
  breeder->kernels = kernels_for(vector_level(), problem->transparent);
  breeder->pyramid = pyramid_create(problem);
  breeder->crew = crew_create(threads);
  breeder->benches = memory_allocate_aligned((size_t)threads, sizeof(Bench));
  memset(breeder->benches, 0, (size_t)threads * sizeof(Bench));
}

void breeder_release(Breeder *breeder) {
  for (int thread = 0; thread < breeder->crew.most; thread++) {
    Bench *bench = &breeder->benches[thread];
    visitor_destroy(&bench->visitor);
    coverage_destroy(&bench->coverage);
    buffer_release(&bench->under);
    buffer_release(&bench->above);
    buffer_release(&bench->saved);
    buffer_release(&bench->neighbours);
  }
  free(breeder->benches);
  pyramid_destroy(&breeder->pyramid);
}

// A canvas of the job's window, at the job's depth in the parent.
static Canvas composite(const Breeder *breeder, const Job *job, Bench *bench) {
  const Kernels *kernels = breeder->kernels;
  const Brood *brood = &breeder->pipeline.brood;
  View view = breeder->pyramid.views[job->level];
  Canvas canvas = canvas_in(job->window.pixels, kernels->channels, &bench->under, &bench->above);
  int count = sieve_list(&brood->sieve, view_grid(view, canvas.box), brood->lineage->count,
                         &bench->neighbours);
  const int *slots = bench->neighbours.data;
  kernels->fill(&canvas, canvas.box, brood->lineage->background);
  for (int index = 0; index < count && slots[index] < job->below; index++)
    kernels->stamp(&canvas, &brood->shapes[slots[index]], view, &bench->saved);
  Lanes *saved = buffer_reserve(&bench->saved, box_strip_rows(canvas.box), sizeof *saved);
  for (int x = canvas.box.left; x < canvas.box.right; x += STRIP_WIDTH)
    kernels->expose(&canvas, &breeder->pyramid.targets[job->level], x / STRIP_WIDTH);
  Coverage *coverage = &bench->coverage;
  for (int index = count - 1; index >= 0 && slots[index] >= job->above; index--) {
    const Shape *shape = &brood->shapes[slots[index]];
    kernels->cover(coverage, shape, view, canvas.box);
    for (int strip = 0; strip < coverage->strips; strip++)
      kernels->descend(&canvas, coverage, shape->colour, saved, coverage->first_strip + strip);
  }
  return canvas;
}

static void place(const Breeder *breeder, Job *job, int index) {
  const Pyramid *pyramid = &breeder->pyramid;
  float errors[BIRTH_SAMPLES];
  for (int sample = 0; sample < BIRTH_SAMPLES; sample++)
    errors[sample] =
        parent_error_at(&breeder->pipeline.brood, pyramid,
                        job_sample(job, &breeder->pipeline.brood, pyramid->views[0], sample));
  job_place(job, &breeder->pipeline.brood, pyramid->views[0], errors, index);
}

// Returns the gain that a revised shape had.
static float work(const Breeder *breeder, const Job *job, Bench *bench, Shape *shape) {
  const Brood *brood = &breeder->pipeline.brood;
  Canvas canvas = composite(breeder, job, bench);
  ShapeRules rules = job_rules(job, brood);
  Visit visit = {breeder->kernels, &rules,           &canvas,    breeder->pyramid.views[job->level],
                 job->window,      job->temperature, job->random};
  if (job->kind == JOB_BIRTH) {
    visitor_create(&bench->visitor, &visit, job->cradle, shape, &bench->coverage);
    return 0;
  }
  *shape = job_shape(job, brood);
  bench->visitor.evaluations++;
  breeder->kernels->cover(&bench->coverage, shape, visit.view, canvas.box);
  return job->kind == JOB_REVISE ? visitor_revise(&bench->visitor, &visit, shape, &bench->coverage)
                                 : visitor_refit(&visit, shape, &bench->coverage);
}

static void propose(const Breeder *breeder, Step step, int index, Bench *bench) {
  const Brood *brood = &breeder->pipeline.brood;
  Shape shape;
  Job job = job_plan(brood, step, index);
  float old_gain = 0;
  bench->visitor.evaluations = 0;
  if (job.kind == JOB_BIRTH)
    place(breeder, &job, index);
  if (job.kind != JOB_NONE) {
    job_frame(&job, brood, &breeder->pyramid);
    old_gain = work(breeder, &job, bench, &shape);
  }
  brood->proposals[index] =
      job_proposal(&job, brood, &shape, old_gain, (unsigned)bench->visitor.evaluations);
}

static void rank(const Brood *brood, Phase phase) {
  float gains[TYPICAL_SAMPLE];
  int count = brood->lineage->count;
  for (int place = 0; place < sample_count(count); place++)
    gains[place] = sample_gain(brood->shapes, count, place);
  for (int place = 0; place < sample_count(count); place++)
    batch_rank(brood, phase, gains, place);
}

static void mutate_guided(Breeder *breeder, Step step) {
  const Brood *brood = &breeder->pipeline.brood;
  if (step_needs_ranking(step))
    rank(brood, step.phase);
#pragma omp parallel for schedule(dynamic) num_threads(crew_threads(&breeder->crew))
  for (int index = 0; index <= brood->visits; index++)
    propose(breeder, step, index, &breeder->benches[omp_get_thread_num()]);
}

bool breeder_mutate(Pipeline *pipeline, Step step) {
  const Brood *brood = &pipeline->brood;
  stage_begin(pipeline, STAGE_MUTATE, NULL);
  if (brood->guided)
    mutate_guided((Breeder *)pipeline, step);
  else
    for (int child = 0; child < brood->size; child++)
      brood->changes[child] = brood_change(brood, step.phase.generation, child);
  stage_end(pipeline);
  return true;
}

bool breeder_select(Pipeline *pipeline, Step step) {
  stage_begin(pipeline, STAGE_SELECT, NULL);
  brood_select(&pipeline->brood, step);
  stage_end(pipeline);
  return true;
}
