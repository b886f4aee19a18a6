// What happens on SIGINT, SIGTERM or SIGHUP: a thread of its own saves the work in progress,
// without waiting for any generation to end, and exits with 128 plus the signal.
// When memory runs out, or a library ends the process, the thread that it befell saves all the
// work that it can get at.
#pragma once

#include <pthread.h>
#include <stdbool.h>
#include <sys/queue.h>

typedef struct Rescue {
  void (*save)(void *context);
  void *context;
  bool has_failed;      // Whether a failure is the reason for saving.
  pthread_mutex_t turn; // Whoever holds it may use the context.
  LIST_ENTRY(Rescue) link;
} Rescue;

// Call it before any other thread starts.
void rescue_watch(void);

// Enlists work, whose saving is deferred at first.
void rescue_enlist(Rescue *rescue, void (*save)(void *context), void *context);

// From the one to the other, `save` may run on the other thread. If it does, rescue_defer never
// returns.
void rescue_allow(Rescue *rescue);
void rescue_defer(Rescue *rescue);

// For work that is deferred, and no longer needs saving.
void rescue_dismiss(Rescue *rescue);
