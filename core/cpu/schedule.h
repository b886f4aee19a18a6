// Runs tasks that each own a box of pixels, with the same result as running them in order: a task
// waits only for the earlier ones whose boxes meet its own.
#pragma once

#include "core/box.h"

// `thread` is below the number of threads asked for.
typedef void Task(void *context, int index, int thread);

// The boxes lie within `whole`, or are empty. No coordinate is negative.
void schedule_run(const Box *boxes, int count, Box whole, int threads, Task *task, void *context);
