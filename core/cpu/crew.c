#include "core/cpu/crew.h"

#include <omp.h>
#include <time.h>

#include "core/portable.h"

// Several of the scheduler's time slices.
static const double MEASURING_SECONDS = 0.03;
// A short crew tries the full one again after this many times the time that it lost.
static const double RETRY_PATIENCE = 10;

static double cpu_seconds(void) { return (double)clock() / CLOCKS_PER_SEC; }

Crew crew_create(int most) { return (Crew){most, most, omp_get_wtime(), cpu_seconds(), 0}; }

int crew_threads(Crew *crew) {
  double now = omp_get_wtime(), elapsed = now - crew->since;
  if (elapsed < MEASURING_SECONDS)
    return crew->threads;
  // Waiting threads spin, so this counts the processors that the system really gave.
  double cpu = cpu_seconds(), processors = (cpu - crew->cpu_since) / elapsed;
  if (crew->threads > 1 && processors < 0.75 * crew->threads) {
    crew->threads = max_int(1, (int)processors);
    crew->retry_at = now + RETRY_PATIENCE * fmin(elapsed, 3 * MEASURING_SECONDS);
  } else if (now >= crew->retry_at) {
    crew->threads = crew->most;
  }
  crew->since = now;
  crew->cpu_since = cpu;
  return crew->threads;
}
