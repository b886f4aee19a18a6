// An engine runs generations of mutate, rasterize, score and select, somewhere.
// Only the thread that created an engine may call it.
#pragma once

#include "core/annealing.h"
#include "core/error.h"
#include "core/portion.h"
#include "core/problem.h"

// All that a search carries from one generation to the next.
typedef struct {
  Genome current;
  Genome best;          // Annealing climbs, so this may be older.
  double best_score;    // Comparable only within one engine. 0 while `best` is just `current`.
  uint64_t evaluations; // Candidates scored so far.
} Snapshot;

// What an engine may use. Zero is the default.
typedef struct {
  int threads;
  int device;
  int tiles;                 // The most children to draw in one pass.
  struct Delegate *delegate; // Other processes; see app/run/delegate.h.
} Resources;

typedef struct {
  char name[160], driver[160];
  bool is_software; // A GPU's work, done on the CPU.
} Device;

typedef struct EngineType EngineType;

// The head of every engine's own struct.
typedef struct {
  const EngineType *type;
  Device device;
} Engine;

struct EngineType {
  const char *name;
  // Whether the engine can run here. If not, the error says why, and what would mend that.
  bool (*probe)(Resources resources, Device *device, Error *error);
  // Carries on from `start`. Returns NULL on failure. The problem must outlive the engine.
  Engine *(*create)(const Problem *problem, const Snapshot *start, Resources resources,
                    Error *error);
  // Runs `generations` generations from `phase` on, and copies nothing. How a run is cut into
  // calls does not change its result. After a failure, only `destroy` may be called.
  bool (*advance)(Engine *engine, Phase phase, int generations, Error *error);
  // Overwrites `snapshot`, which is an earlier one or zeroed.
  bool (*snapshot)(Engine *engine, Snapshot *snapshot, Error *error);
  void (*destroy)(Engine *engine);
  // Replaces the current genome, of which only a partial portion may change from now on. The best
  // genome then means nothing. Call it only after `create` or `snapshot`. A failure shows in a
  // later call.
  void (*assign)(Engine *engine, const Genome *genome, Portion portion);
};

// Where every new search starts.
Snapshot snapshot_blank(const Problem *problem);
void snapshot_copy(Snapshot *to, const Snapshot *from);
void snapshot_destroy(Snapshot *snapshot);

// Makes `current` the best if `score` is the lowest so far. A score of 0 stands for none.
void snapshot_keep_best(Snapshot *snapshot, double score);

// The threads to start for a request, where 0 asks for all.
int resources_threads(Resources resources);

// How many of `wanted` children may be drawn in one pass.
int resources_tiles(Resources resources, int wanted);
