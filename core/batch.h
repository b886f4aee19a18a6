// The batch schedule of guided mutation: many visits at once, all against the same frozen parent.
// This says what each visit is to do; the CPU and CUDA each do it in their own way.
#pragma once

#include "core/brood.h"
#include "core/round.h"

enum { MAX_LEVELS = 16 };

// The target at levels of detail, each with half the area of the one before.
typedef struct {
  int count;
  View views[MAX_LEVELS];
  Target targets[MAX_LEVELS];
} Pyramid;

typedef enum { JOB_NONE, JOB_REVISE, JOB_BIRTH, JOB_BACKGROUND } JobKind;

typedef struct {
  JobKind kind;
  int slot;         // The shape that is to be replaced, or NO_SLOT.
  int below, above; // The shapes before `below` lie under it, and those from `above` on, over it.
  uint32_t lot;
  Random random;
  float temperature;
  Cradle cradle;
  int level;
  Window window;
} Job;

// The shapes that stand for all in finding the typical gain.
PORTABLE int sample_count(int shapes) { return min_int(shapes, TYPICAL_SAMPLE); }

PORTABLE float sample_gain(const Shape *shapes, int count, int place) {
  return shapes[place * count / sample_count(count)].gain;
}

PORTABLE bool step_needs_ranking(Step step) { return step.births == 0 && step.batch == 0; }

// Called for each place in the sample, this sets the lineage's typical gain and doom.
PORTABLE void batch_rank(const Brood *brood, Phase phase, const float *gains, int place) {
  int count = sample_count(brood->lineage->count), rank = 0;
  for (int other = 0; other < count; other++)
    rank += gains[other] < gains[place] || (gains[other] == gains[place] && other < place);
  Random random = random_stream(brood->breeding.seed, phase.generation, RANDOM_PLAN, -1);
  int rebirths =
      brood->portion.is_partial ? 0 : phase_rebirths(phase, count, random_roll(&random).a);
  if (rank == count / 4)
    brood->lineage->typical_gain = gains[place];
  if (rank == rebirths)
    brood->lineage->doom = rebirths > 0 ? gains[place] : -INFINITY;
}

// Of each run of BATCHES slots, a batch visits one, so that a generation visits them all.
PORTABLE Job job_plan(const Brood *brood, Step step, int index) {
  const Lineage *lineage = brood->lineage;
  uint32_t seed = brood->breeding.seed;
  Random plan = random_stream(seed, step.phase.generation, RANDOM_PLAN, index);
  Roll roll = random_peek(&plan, 1 + step.batch);
  int slot = step.births > 0
                 ? lineage->count + index
                 : index * BATCHES +
                       (step.batch + random_below(random_peek(&plan, 0).a, BATCHES)) % BATCHES;
  Job job = {JOB_NONE,
             NO_SLOT,
             lineage->count,
             lineage->count,
             roll.a,
             random_stream(seed, step.phase.generation, RANDOM_ANNEAL, slot),
             0,
             {{0, 0}, 0},
             0,
             {{0, 0, 0, 0}, {0, 0, 0, 0}}};
  if (step.births > 0) {
    job.kind = index < step.births ? JOB_BIRTH : JOB_NONE;
  } else if (index == brood->visits) {
    bool evolves = brood->breeding.evolves_background && portion_has_background(&brood->portion);
    job.kind = step.batch == 0 && evolves ? JOB_BACKGROUND : JOB_NONE;
    job.below = job.above = 0;
  } else if (slot < lineage->count && portion_visits(&brood->portion, &brood->shapes[slot])) {
    job.slot = slot;
    job.kind =
        rebirth_standing(brood->shapes[slot].gain, roll.b) < lineage->doom ? JOB_BIRTH : JOB_REVISE;
  }
  if (job.kind == JOB_REVISE) {
    job.below = slot;
    job.above = slot + 1;
    job.temperature = phase_temperature(step.phase, lineage->typical_gain);
  }
  return job;
}

// One of the BIRTH_SAMPLES pixels at which a birth looks for error.
PORTABLE Point job_sample(const Job *job, const Brood *brood, View view, int sample) {
  return portion_sample(&brood->portion, view, random_peek(&job->random, sample));
}

// The parent's weighted, squared error at a working pixel.
PORTABLE float parent_error_at(const Brood *brood, const Pyramid *pyramid, Point pixel) {
  Ink seen = ink_of_background(brood->lineage->background);
  Box grid = {pixel.x * SUBPIXELS, pixel.y * SUBPIXELS, (pixel.x + 1) * SUBPIXELS,
              (pixel.y + 1) * SUBPIXELS};
  Sifting sifting = sieve_sift(&brood->sieve, grid, brood->lineage->count);
  for (int slot; (slot = sifting_next(&sifting)) >= 0;) {
    float coverage = 0;
    Ink ink = ink_of_shape(brood->shapes[slot].colour);
    shape_cover_column(&brood->shapes[slot], pyramid->views[0], pixel, 1, &coverage);
    for (int channel = 0; channel < MAX_CHANNELS; channel++)
      seen.channel[channel] =
          blend(seen.channel[channel], ink.channel[channel], coverage * ink.opacity);
  }
  const TargetRow *row = target_row(&pyramid->targets[0], pixel.x / STRIP_WIDTH, pixel.y);
  float error = 0;
  for (int channel = 0; channel < MAX_CHANNELS; channel++) {
    float residual =
        channel_from_byte(target_byte(row, channel, pixel.x % STRIP_WIDTH)) - seen.channel[channel];
    error += residual * residual;
  }
  return error * (float)row->weight[pixel.x % STRIP_WIDTH];
}

// Puts a birth's cradle on the worst of its samples.
PORTABLE void job_place(Job *job, const Brood *brood, View view, const float *errors, int index) {
  int worst = 0;
  for (int sample = 1; sample < BIRTH_SAMPLES; sample++)
    worst = errors[sample] > errors[worst] ? sample : worst;
  Point pixel = job_sample(job, brood, view, worst);
  job->random.next += BIRTH_SAMPLES;
  int shapes =
      max_int(brood->lineage->count + (job->slot == NO_SLOT ? index + 1 : 0), brood->portion.crowd);
  job->cradle = cradle_at(pixel, view, &brood->breeding.rules, shapes, random_roll(&job->random).a);
}

PORTABLE bool window_fits(Box pixels) {
  return box_strip_rows(pixels) <= WINDOW_CELLS / STRIP_WIDTH;
}

// Chooses the finest level at which the window fits. A batch takes as long as its slowest visit.
PORTABLE void job_frame(Job *job, const Brood *brood, const Pyramid *pyramid) {
  const ShapeRules *rules = &brood->breeding.rules;
  for (job->level = 0;; job->level++) {
    View view = pyramid->views[job->level];
    job->window = job->kind == JOB_BIRTH ? window_of_cradle(job->cradle, view, rules)
                  : job->kind == JOB_REVISE
                      ? window_of_shape(&brood->shapes[job->slot], view, rules)
                      : window_around(rules->limits, view, rules);
    if (window_fits(job->window.pixels))
      return;
  }
}

// The shape that a job starts from, unless it is a birth. The background is an opaque one that
// covers everything.
PORTABLE Shape job_shape(const Job *job, const Brood *brood) {
  if (job->kind == JOB_REVISE)
    return brood->shapes[job->slot];
  Box box = brood->breeding.rules.limits;
  Shape shape = {
      brood->lineage->background,
      0,
      4,
      {{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}},
      SHAPE_POLYGON,
      0};
  return shape;
}

PORTABLE ShapeRules job_rules(const Job *job, const Brood *brood) {
  ShapeRules rules = brood->breeding.rules;
  if (job->kind == JOB_BACKGROUND)
    rules.least_opacity = rules.most_opacity = 255;
  return rules;
}

// `shape` is the job's result, if it had work to do, and `old_gain` that of the shape it started
// from.
PORTABLE Proposal job_proposal(const Job *job, const Brood *brood, const Shape *shape,
                               float old_gain, unsigned evaluations) {
  Proposal proposal = {job->slot, job->kind == JOB_BIRTH, job->lot, 0, evaluations, shape_none()};
  if (job->kind == JOB_NONE)
    return proposal;
  proposal.shape = *shape;
  if (job->kind == JOB_BIRTH) {
    old_gain = job->slot == NO_SLOT ? 0 : brood->shapes[job->slot].gain;
    proposal.shape.gain *= BIRTH_GRACE;
  }
  proposal.promise = shape->gain - old_gain;
  return proposal;
}
