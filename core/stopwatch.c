#include "core/stopwatch.h"

#include <omp.h>

#include "core/pipeline.h"

const char *stage_name(Stage stage) {
  static const char *const names[] = {"mutate", "rasterize", "copy",    "map",
                                      "score",  "select",    "transfer"};
  return names[stage];
}

void stage_begin(Pipeline *pipeline, Stage stage, Timer *timer) {
  if (pipeline->annotate)
    pipeline->annotate(stage_name(stage));
  if (!pipeline->stopwatch)
    return;
  pipeline->stage = stage;
  pipeline->timer = timer;
  pipeline->started = omp_get_wtime();
  if (timer)
    timer->start(timer);
}

void stage_end(Pipeline *pipeline) {
  if (pipeline->stopwatch)
    pipeline->stopwatch->seconds[pipeline->stage] += pipeline->timer
                                                         ? pipeline->timer->stop(pipeline->timer)
                                                         : omp_get_wtime() - pipeline->started;
  if (pipeline->annotate)
    pipeline->annotate(NULL);
}

void stage_count_bytes(Pipeline *pipeline, size_t bytes) {
  if (pipeline->stopwatch)
    pipeline->stopwatch->bytes_over_bus += bytes;
}
