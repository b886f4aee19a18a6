#include "core/cpu/schedule.h"

#include <omp.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "core/memory.h"

// Levels only order the queue, so a coarse grid will do to find them.
enum { CELL_SIZE = 16 };
// After this many looks, the thread waited for may have lost its processor.
enum { SPINS_BEFORE_YIELDING = 1 << 14 };

typedef struct {
  Box box;
  int index;
  atomic_bool done;
} Entry;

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
static void fill_queue(Entry *queue, const Box *boxes, int count, Box whole) {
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
    Entry *entry = &queue[starts[levels[index] - 1]++];
    entry->box = boxes[index];
    entry->index = index;
  }
  free(starts);
  free(levels);
  free(cells);
}

static bool is_done(Entry *entry) {
  return atomic_load_explicit(&entry->done, memory_order_acquire);
}

// `settled` counts the entries at the head of the queue that this thread knows to be done.
static void wait_for_turn(Entry *queue, int position, int *settled) {
  for (int earlier = *settled; earlier < position; earlier++) {
    if (box_meets(queue[earlier].box, queue[position].box))
      for (int spins = 0; !is_done(&queue[earlier]); spins++)
        if (spins > SPINS_BEFORE_YIELDING)
          sched_yield();
    if (earlier == *settled && is_done(&queue[earlier]))
      ++*settled;
  }
}

void schedule_run(const Box *boxes, int count, Box whole, int threads, Task *task, void *context) {
  if (threads == 1 || count < 2) {
    for (int index = 0; index < count; index++)
      task(context, index, 0);
    return;
  }
  Entry *queue = memory_allocate((size_t)count, sizeof *queue);
  fill_queue(queue, boxes, count, whole);
  atomic_int next = 0;
#pragma omp parallel num_threads(threads)
  for (int position, settled = 0; (position = atomic_fetch_add(&next, 1)) < count;) {
    wait_for_turn(queue, position, &settled);
    task(context, queue[position].index, omp_get_thread_num());
    atomic_store_explicit(&queue[position].done, true, memory_order_release);
  }
  free(queue);
}
