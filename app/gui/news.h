// What the search's thread tells the window.
#pragma once

#include <limits.h>

#include "app/output/drawing.h"
#include "app/run/run_state.h"
#include "core/stopwatch.h"

enum { HISTORY_LENGTH = 256, MOST_TILES = 64 };

typedef enum { ACTIVITY_NONE, ACTIVITY_RUNNING, ACTIVITY_PAUSED, ACTIVITY_FINISHED } Activity;

// The errors of the best genome and of the one that is being annealed.
typedef struct {
  double seconds, best, working;
} Reading;

// Evenly spaced readings, however long the run is, and then the latest. Zero is an empty one.
typedef struct {
  int count;
  double interval;
  Reading readings[HISTORY_LENGTH];
} History;

typedef struct {
  int number; // Grows with each notice.
  bool is_error;
  Error words;
} Notice;

typedef struct {
  int obeyed; // Orders, so far.
  Activity activity;
  bool has_unsaved_work, is_recording;
  char input[PATH_MAX], run_file[PATH_MAX];
  char mask[PATH_MAX]; // A file that gives the present weights, or "".
  bool has_weights;
  RunOptions options;
  Style style; // When the run was opened.
  Size size;
  const char *engine; // NULL if it has failed.
  Device device;
  int64_t generation;
  double seconds, generations_per_second;
  History history;
  Stopwatch costs;
  bool costs_are_staged; // They are of cpu_staged_engine, standing in for an engine that fuses.
  Notice notice;
} Facts;

// The children of one step, row by row in one picture. The parent comes first.
typedef struct {
  Picture sheet;
  int count, columns, population;
  uint64_t scores[MOST_TILES];
  bool are_staged;
} Tiles;

// Owns its genomes and pictures, each of which is empty unless it has changed.
typedef struct {
  Facts facts;
  Genome best, working;
  Picture photo; // The target, at a size fit for looking at.
  Picture picture, weights;
  Tiles tiles;
} News;

void history_add(History *history, Reading reading);

// Copies the facts, and moves whatever else has changed.
void news_pass(News *to, News *from);
void news_destroy(News *news);
