#include "core/cpu/schedule.h"

#include <omp.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "core/memory.h"

// Levels only order the queue, so a coarse grid will do to find them.
enum { CELL_SIZE = 16 };
// After this many looks, the thread waited for may have lost its processor.
enum { LOOKS_BEFORE_YIELDING = 1 << 10 };

// How far down the queue a thread looks for work in its own part of the picture.
enum { LOOKAHEAD_PER_THREAD = 64, MOST_LOOKAHEAD = 256 };

enum { WAITING, RUNNING, DONE, NONE = -1 };

typedef struct {
  Box box;
  int index;
  int home; // The thread whose cache is likeliest to hold its pixels.
} Entry;

typedef struct {
  Entry *entries;
  atomic_char *states;
  int count, lookahead;
} Queue;

// One more than the highest level in the cells under a box, which then all get that level.
static int claim_level(int *cells, int columns, Box box) {
  Box range = {box.left / CELL_SIZE, box.top / CELL_SIZE, divide_up(box.right, CELL_SIZE),
               divide_up(box.bottom, CELL_SIZE)};
  int level = 0;
  for (int y = range.top; y < range.bottom; y++)
    for (int x = range.left; x < range.right; x++)
      level = max_int(level, cells[y * columns + x]);
  for (int y = range.top; y < range.bottom; y++)
    for (int x = range.left; x < range.right; x++)
      cells[y * columns + x] = level + 1;
  return level + 1;
}

// Sorts the tasks by level, so that neighbours in the queue seldom meet.
static void fill_queue(Entry *entries, const Box *boxes, int count, Box whole, int threads) {
  int columns = divide_up(whole.right, CELL_SIZE), rows = divide_up(whole.bottom, CELL_SIZE);
  int *cells = memory_allocate((size_t)columns * (size_t)rows, sizeof *cells);
  int *levels = memory_allocate((size_t)count, sizeof *levels);
  int *starts = memory_allocate((size_t)count + 1, sizeof *starts);
  for (int index = 0; index < count; index++) {
    levels[index] = claim_level(cells, columns, boxes[index]);
    starts[levels[index]]++;
  }
  for (int level = 1; level < count; level++)
    starts[level] += starts[level - 1];
  for (int index = 0; index < count; index++) {
    int home =
        ((boxes[index].left + boxes[index].right) / 2 - whole.left) * threads / box_width(whole);
    entries[starts[levels[index] - 1]++] = (Entry){boxes[index], index, home};
  }
  free(starts);
  free(levels);
  free(cells);
}

static bool is_in_state(const Queue *queue, int position, char state) {
  return atomic_load_explicit(&queue->states[position], memory_order_acquire) == state;
}

// All the entries before `settled` are done.
static bool is_ready(const Queue *queue, int position, int settled) {
  if (!is_in_state(queue, position, WAITING))
    return false;
  for (int earlier = position - 1; earlier >= settled; earlier--)
    if (box_meets(queue->entries[earlier].box, queue->entries[position].box) &&
        !is_in_state(queue, earlier, DONE))
      return false;
  return true;
}

// The first ready entry at home, or else the first anywhere.
static int find_work(const Queue *queue, int settled, int thread) {
  int elsewhere = NONE, end = min_int(queue->count, settled + queue->lookahead);
  for (int position = settled; position < end; position++) {
    bool at_home = queue->entries[position].home == thread;
    if ((at_home || elsewhere == NONE) && is_ready(queue, position, settled)) {
      if (at_home)
        return position;
      elsewhere = position;
    }
  }
  return elsewhere;
}

static void work(const Queue *queue, Task *task, void *context, int thread) {
  for (int settled = 0, idle = 0; settled < queue->count;) {
    int position = find_work(queue, settled, thread);
    char waiting = WAITING;
    if (position != NONE &&
        atomic_compare_exchange_strong(&queue->states[position], &waiting, RUNNING)) {
      task(context, queue->entries[position].index, thread);
      atomic_store_explicit(&queue->states[position], DONE, memory_order_release);
      idle = 0;
    } else if (idle++ > LOOKS_BEFORE_YIELDING) {
      sched_yield();
    }
    while (settled < queue->count && is_in_state(queue, settled, DONE))
      settled++;
  }
}

void schedule_run(const Box *boxes, int count, Box whole, int threads, Task *task, void *context) {
  if (threads == 1 || count < 2) {
    for (int index = 0; index < count; index++)
      task(context, index, 0);
    return;
  }
  Queue queue = {memory_allocate((size_t)count, sizeof(Entry)),
                 memory_allocate((size_t)count, sizeof(atomic_char)), count,
                 min_int(LOOKAHEAD_PER_THREAD * threads, MOST_LOOKAHEAD)};
  fill_queue(queue.entries, boxes, count, whole, threads);
#pragma omp parallel num_threads(threads)
  work(&queue, task, context, omp_get_thread_num());
  free(queue.states);
  free(queue.entries);
}
