// Allocation that cannot fail: out of memory, the program says so and exits with status 1.
// Release with free().
#pragma once

#include <stddef.h>

// Names what to do between saying so and exiting. Call it before any other thread starts.
void memory_on_exhaustion(void (*last_act)(void));

// Ends the program as an allocation that fails does.
_Noreturn void memory_run_out(void);

// Zeroed. The second has the form that libraries ask for.
void *memory_allocate(size_t count, size_t size);
void *memory_allocate_bytes(size_t size);

// Keeps the content, as realloc does.
void *memory_resize(void *memory, size_t size);

// Not zeroed, and aligned for the widest vectors.
void *memory_allocate_aligned(size_t count, size_t size);

// Scratch space that grows on demand. Zero is an empty one.
typedef struct {
  void *data;
  size_t size;
} Buffer;

// Returns aligned room for `count` items. What the buffer held may be lost.
void *buffer_reserve(Buffer *buffer, size_t count, size_t size);
void buffer_release(Buffer *buffer);
