// The kernel harness runs the real .cu sources on the CPU, behind the real CUDA headers.
//
// It shows wrong results, missing barriers, overruns and stale pointers. It cannot show races
// between blocks, stream order, register or shared-memory limits, a driver's interop, or speed.
//
// The environment steers it:
//   VITRAL_HARNESS_REVERSE=1     runs blocks, warps and lanes from last to first
//   VITRAL_HARNESS_FAIL_AT=N     lets the watchdog stop launch number N, and all after it
//   VITRAL_HARNESS_FREE_MB=N     sets the free memory
//   VITRAL_HARNESS_NO_INTEROP=1  refuses to register OpenGL's objects
#pragma once

typedef struct {
  long copies, registrations, maps, launches;
} HarnessCounts;

#ifdef __cplusplus
extern "C" {
#endif

// On this thread, so far.
HarnessCounts harness_counts(void);

#ifdef __cplusplus
}
#endif
