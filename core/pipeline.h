// The loop of the engines that keep the four stages apart: mutate, rasterize, score and select.
// Such an engine is a table of Stages; its struct starts with a Pipeline.
#pragma once

#include "core/atlas.h"
#include "core/brood_host.h"
#include "core/stopwatch.h"

typedef struct Pipeline Pipeline;

// A stage may return before its work is done. On failure it sets the pipeline's error.
typedef struct {
  bool (*mutate)(Pipeline *pipeline, Step step);
  bool (*rasterize)(Pipeline *pipeline, Pass pass);
  bool (*score)(Pipeline *pipeline, Pass pass);
  bool (*select)(Pipeline *pipeline, Step step);
  // Brings the pipeline's brood up to date: the parent and the best, and the children if asked.
  // NULL if the engine breeds on the host.
  bool (*fetch)(Pipeline *pipeline, bool children);
  // The other way, for the parent and the portion. A failure shows in the next fetch.
  void (*store)(Pipeline *pipeline);
  // Copies out a tile of the last pass, into a picture of the working size.
  bool (*read)(Pipeline *pipeline, int tile, Picture *picture);
  // Copies that many bytes within the device's memory, as STAGE_COPY, `times` times over.
  bool (*copy)(Pipeline *pipeline, size_t bytes, int times);
  // Frees what the engine's own struct holds, even if that was only partly made.
  void (*release)(Pipeline *pipeline);
} Stages;

struct Pipeline {
  Engine base;
  const Stages *stages;
  Brood brood; // On the host. An engine that breeds elsewhere keeps this as a copy.
  int shapes;  // In a guided parent, which the host can tell without asking.
  int tiles_per_pass;
  int pixel_bytes; // What the score stage reads of each pixel that was drawn.
  Error error;
  bool needs_pixels;    // Otherwise an engine may fuse rasterizing and scoring.
  Stopwatch *stopwatch; // Set it to have the stages timed, which makes each wait for its work.
  void (*annotate)(const char *stage); // Tells a profiler of a stage, or with NULL, of its end.
  Stage stage;
  Timer *timer;
  double started;
};

// The children of one step, as an engine made, drew and scored them.
typedef struct {
  int count;
  Genome *genomes;
  Picture *pictures;
  uint64_t *scores;
} Litter;

// Allocates an engine's struct, of `size` bytes, with its Pipeline set up and the rest zeroed.
Pipeline *pipeline_create(size_t size, const EngineType *type, const Stages *stages,
                          const Problem *problem, const Snapshot *start, int children);

// The last step of an engine's `create`. Unless `ready`, destroys it and passes its error on.
Engine *pipeline_finish(Pipeline *pipeline, bool ready, Error *error);

// The rest of an EngineType.
bool pipeline_advance(Engine *engine, Phase phase, int generations, Error *error);
bool pipeline_snapshot(Engine *engine, Snapshot *snapshot, Error *error);
void pipeline_destroy(Engine *engine);
void pipeline_assign(Engine *engine, const Genome *genome, Portion portion);
#define PIPELINE_METHODS pipeline_advance, pipeline_snapshot, pipeline_destroy, pipeline_assign

// Breeds, draws and scores a generation's first step, and selects nothing. A guided parent must
// have all its shapes. Destroy the litter afterwards, also on failure.
bool pipeline_inspect(Pipeline *pipeline, Phase phase, Litter *litter, Error *error);
void litter_destroy(Litter *litter);

// The bytes that the device's memory reads and writes in a second.
bool pipeline_bandwidth(Pipeline *pipeline, double *bandwidth, Error *error);

// Stages bracket their work with these. Without a timer, the clock is used.
void stage_begin(Pipeline *pipeline, Stage stage, Timer *timer);
void stage_end(Pipeline *pipeline);
void stage_count_bytes(Pipeline *pipeline, size_t bytes);
