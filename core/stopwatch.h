// Timing the stages of a generation apart.
#pragma once

#include <stdint.h>

typedef enum {
  STAGE_MUTATE,
  STAGE_RASTERIZE,
  STAGE_COPY, // From OpenGL's framebuffer to the pixel buffer.
  STAGE_MAP,  // Handing buffers between OpenGL and CUDA.
  STAGE_SCORE,
  STAGE_SELECT,
  STAGE_TRANSFER, // Over the bus.
  STAGE_COUNT
} Stage;

// A way to time work on one processor. `stop` waits for the work since `start`.
typedef struct Timer Timer;
struct Timer {
  void (*start)(Timer *timer);
  double (*stop)(Timer *timer);
};

// Sums, which only grow.
typedef struct {
  double seconds[STAGE_COUNT];
  uint64_t bytes_over_bus;
} Stopwatch;

const char *stage_name(Stage stage);
