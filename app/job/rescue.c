#include "app/job/rescue.h"

#include <dirent.h>
#include <omp.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "app/files/whole_file.h"
#include "core/memory.h"

enum { EXIT_SIGNALLED = 128, LOWEST_PRIORITY = 19 };
// After a failure, the holder of a lock may be waiting for the thread that failed. So that thread
// waits only this many seconds for a search's turn, and for another thread's saving.
enum { TURN_PATIENCE = 2, SAVING_PATIENCE = 60 };

static LIST_HEAD(, Rescue) enlisted = LIST_HEAD_INITIALIZER(enlisted);
static pthread_mutex_t enlisted_lock = PTHREAD_ERRORCHECK_MUTEX_INITIALIZER_NP;

// Abandoned generations run on, and would take the processors that saving needs.
static void demote_other_threads(void) {
  DIR *threads = opendir("/proc/self/task");
  if (!threads)
    return;
  for (const struct dirent *entry; (entry = readdir(threads));) {
    long thread = strtol(entry->d_name, NULL, 10);
    if (thread > 0 && thread != gettid())
      setpriority(PRIO_PROCESS, (id_t)thread, LOWEST_PRIORITY);
  }
  closedir(threads);
}

// The locks are never given back, which stops each search at the end of its step.
static void *await_signal(void *signals) {
  int number = 0;
  sigwait(signals, &number);
  pthread_mutex_lock(&enlisted_lock);
  for (Rescue *rescue = LIST_FIRST(&enlisted); rescue; rescue = LIST_NEXT(rescue, link))
    pthread_mutex_lock(&rescue->turn);
  demote_other_threads();
  for (Rescue *rescue = LIST_FIRST(&enlisted); rescue; rescue = LIST_NEXT(rescue, link))
    if (rescue->save)
      rescue->save(rescue->context);
  whole_file_abandon_all();
  _Exit(EXIT_SIGNALLED + number);
}

// Fails at once if this thread holds the lock.
static bool lock_within(pthread_mutex_t *lock, int seconds) {
  struct timespec deadline;
  clock_gettime(CLOCK_REALTIME, &deadline);
  deadline.tv_sec += seconds;
  return pthread_mutex_timedlock(lock, &deadline) == 0;
}

// Work whose turn cannot be had may be half changed, so its last save stands.
static void save_after_failure(void) {
  if (!lock_within(&enlisted_lock, SAVING_PATIENCE))
    return;
  for (Rescue *rescue = LIST_FIRST(&enlisted); rescue; rescue = LIST_NEXT(rescue, link))
    if (lock_within(&rescue->turn, TURN_PATIENCE) && rescue->save) {
      // More threads would need more memory.
      omp_set_max_active_levels(0);
      rescue->has_failed = true;
      rescue->save(rescue->context);
    }
}

static void save_and_tidy(void) {
  save_after_failure();
  whole_file_abandon_all();
}

static void watch_signals(void) {
  static sigset_t signals;
  struct sigaction hangup;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  // Under nohup, a hangup is to pass unnoticed.
  if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN)
    sigaddset(&signals, SIGHUP);
  pthread_sigmask(SIG_BLOCK, &signals, NULL);
  pthread_t watcher;
  if (pthread_create(&watcher, NULL, await_signal, &signals) == 0)
    pthread_detach(watcher);
  else
    pthread_sigmask(SIG_UNBLOCK, &signals, NULL);
}

void rescue_watch(void) {
  memory_on_exhaustion(save_and_tidy);
  // Xlib exits when the display goes, and OpenMP when it gets no thread. These two run in reverse,
  // and stand apart so that the tidying is done even if the saving exits in its turn.
  atexit(whole_file_abandon_all);
  atexit(save_after_failure);
  watch_signals();
}

void rescue_enlist(Rescue *rescue, void (*save)(void *context), void *context) {
  *rescue =
      (Rescue){.save = save, .context = context, .turn = PTHREAD_ERRORCHECK_MUTEX_INITIALIZER_NP};
  rescue_defer(rescue);
  pthread_mutex_lock(&enlisted_lock);
  LIST_INSERT_HEAD(&enlisted, rescue, link);
  pthread_mutex_unlock(&enlisted_lock);
}

void rescue_allow(Rescue *rescue) { pthread_mutex_unlock(&rescue->turn); }

// Passing through the list's lock keeps a search of very short steps from taking its turn back
// before the watcher has woken.
void rescue_defer(Rescue *rescue) {
  pthread_mutex_lock(&enlisted_lock);
  pthread_mutex_lock(&rescue->turn);
  pthread_mutex_unlock(&enlisted_lock);
}

void rescue_dismiss(Rescue *rescue) {
  rescue->save = NULL;
  rescue_allow(rescue);
  pthread_mutex_lock(&enlisted_lock);
  LIST_REMOVE(rescue, link);
  pthread_mutex_unlock(&enlisted_lock);
}
