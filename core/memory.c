#include "core/memory.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

enum { VECTOR_BYTES = 64, HUGE_PAGE_BYTES = 2 << 20 };

static void (*before_exit)(void);

void memory_on_exhaustion(void (*last_act)(void)) { before_exit = last_act; }

static _Noreturn void give_up(void) {
  if (before_exit)
    before_exit();
  _Exit(EXIT_FAILURE);
}

void memory_run_out(void) {
  fputs("vitral: out of memory\n", stderr);
  give_up();
}

static void *or_exit(void *memory, size_t count, size_t size) {
  if (memory)
    return memory;
  fprintf(stderr, "vitral: out of memory: could not get %.0f MB more\n",
          ceil((double)count * (double)size / 1e6));
  give_up();
}

void *memory_allocate(size_t count, size_t size) {
  return or_exit(calloc(count ? count : 1, size ? size : 1), count, size);
}

void *memory_allocate_bytes(size_t size) { return memory_allocate(size, 1); }

void *memory_resize(void *memory, size_t size) {
  return or_exit(realloc(memory, size ? size : 1), size, 1);
}

void *memory_allocate_aligned(size_t count, size_t size) {
  size_t bytes = 0;
  void *memory = NULL;
  if (__builtin_mul_overflow(count, size, &bytes))
    return or_exit(NULL, count, size);
  // Huge pages spare a canvas most of its page faults and TLB misses.
  size_t alignment = bytes >= HUGE_PAGE_BYTES ? HUGE_PAGE_BYTES : VECTOR_BYTES;
  if (posix_memalign(&memory, alignment, bytes ? bytes : 1) == 0 && alignment == HUGE_PAGE_BYTES)
    madvise(memory, bytes, MADV_HUGEPAGE);
  return or_exit(memory, count, size);
}

void *buffer_reserve(Buffer *buffer, size_t count, size_t size) {
  if (!buffer->data || count * size > buffer->size) {
    free(buffer->data);
    count += count / 4;
    *buffer = (Buffer){memory_allocate_aligned(count, size), count * size};
  }
  return buffer->data;
}

void buffer_release(Buffer *buffer) {
  free(buffer->data);
  *buffer = (Buffer){0};
}
