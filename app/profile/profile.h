// What `vitral profile` finds. profile_measure fills it in; the other files here show it.
#pragma once

#include <stdio.h>

#include "app/options/options.h"
#include "app/run/trial.h"
#include "core/stopwatch.h"

enum {
  MOST_TIMINGS = 6,
  MOST_CURVES = 8,
  MOST_CURVE_POINTS = 96,
  MOST_RUNNERS = 5,
  AXIS_POINTS = 5,
  AXIS_COUNT = 3
};

// The median and the quartiles, in seconds.
typedef struct {
  double median, low, high;
} Spread;

// One engine's generations, stage by stage.
typedef struct {
  const EngineType *type;
  bool is_variant; // Of hybrid, by another route.
  bool measured;
  Error reason; // Why not.
  Device device;
  double open_seconds; // What its driver took to start.
  int generations;
  Spread stages[STAGE_COUNT], generation;
  double untimed_seconds; // A generation with no stage timed.
  double genomes_per_second, pixels_per_second;
  double bytes_over_bus; // In a generation.
  double bandwidth;      // Of the device's memory, in bytes a second.
  double score_share;    // Of that, which the score stage reaches.
} Timing;

// Error against time, in a real run.
typedef struct {
  const char *engine;
  MutationOperator mutation;
  bool is_software;
  int count;
  double seconds[MOST_CURVE_POINTS], rmse[MOST_CURVE_POINTS];
  double evaluations_per_second;
} Curve;

// An entrant in the sweep. The first two are the cpu engine, on one thread and on all.
typedef struct {
  const Timing *timing; // NULL for those two.
  char name[32];
} Runner;

enum { ONE_THREAD, ALL_THREADS, FIRST_GPU_RUNNER };

// Children a second: at best, and over a whole job with its start-up and transfers. 0 if
// unmeasured.
typedef struct {
  double bare, whole;
} Rate;

typedef struct {
  const char *name, *unit;
  int values[AXIS_POINTS];
  Rate rates[AXIS_POINTS][MOST_RUNNERS];
} Axis;

typedef struct {
  const char *input;
  char *command;
  Size size;
  int shapes, children;
  MutationOperator mutation;
  double overdraw;                             // Shapes over the mean pixel.
  int timing_count, curve_count, runner_count; // There are no runners without --sweep.
  Timing timings[MOST_TIMINGS];
  Curve curves[MOST_CURVES];
  Runner runners[MOST_RUNNERS];
  Axis axes[AXIS_COUNT];
} Profile;

// A sweep's whole job has this many generations.
enum { SWEEP_JOB_GENERATIONS = 1000 };

// The profile must be zeroed, but for its input and command.
bool profile_measure(Profile *profile, const Options *options, const RunState *state, Error *error);

// Its parts. The genome is a trial_genome.
void timing_measure(Timing *timing, const Problem *problem, const Snapshot *genome,
                    Resources resources);
bool curve_measure(Curve *curve, const EngineType *type, const Problem *problem,
                   const RunOptions *options, Error *error);
bool crossover_measure(Profile *profile, const Problem *problem, Resources resources, Error *error);

// Findings, in a sentence each. The caller frees them.
char *timing_verdict(const Timing *timing);
char *route_verdict(const Timing *hybrid, const Timing *variant);
char *crossover_verdict(const Axis *axis, int runner, int rival, bool whole);

// The point of an axis from which a runner stays ahead of a rival, or -1 if it never does.
int crossover_point(const Axis *axis, int runner, int rival, bool whole);

// The engine that a real run would use.
const EngineType *timing_engine(const Timing *timing);
double timing_stage_sum(const Timing *timing);

// StreamWriters, whose content is a Profile.
bool profile_write_text(FILE *stream, const void *profile, Error *error);
bool profile_write_json(FILE *stream, const void *profile, Error *error);
bool profile_write_csv(FILE *stream, const void *profile, Error *error);
bool profile_write_html(FILE *stream, const void *profile, Error *error);
