// A library to preload, under which allocations fail. FAIL_FROM and FAIL_TO number the first that
// fails and the first that works again. Without them, it prints how many there were.
#include <dlfcn.h>
#include <errno.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

typedef int Main(int argc, char **argv, char **environment);
typedef int Start(Main *main, int argc, char **argv, void *init, void *fini, void *loader_fini,
                  void *stack);

Start __libc_start_main;
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *old, size_t size);
void *__libc_memalign(size_t alignment, size_t size);

static atomic_long allocations;
static long first, end;
static Main *program_main;

static int count_from_main(int argc, char **argv, char **environment) {
  const char *from = getenv("FAIL_FROM"), *to = getenv("FAIL_TO");
  allocations = 0;
  first = from ? strtol(from, NULL, 10) : 0;
  end = to ? strtol(to, NULL, 10) : 0;
  return program_main(argc, argv, environment);
}

// Libraries that start before main, as CUDA's runtime does, are beyond the program's control.
int __libc_start_main(Main *main, int argc, char **argv, void *init, void *fini, void *loader_fini,
                      void *stack) {
  Start *start = NULL;
  *(void **)&start = dlsym(RTLD_NEXT, "__libc_start_main");
  program_main = main;
  return start(count_from_main, argc, argv, init, fini, loader_fini, stack);
}

__attribute__((destructor)) static void print_count(void) {
  if (end == 0)
    fprintf(stderr, "%ld\n", allocations);
}

static bool fails(void) {
  long number = allocations++;
  if (number < first || number >= end)
    return false;
  errno = ENOMEM;
  return true;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
void *malloc(size_t size) { return fails() ? NULL : __libc_malloc(size); }

void *calloc(size_t count, size_t size) { return fails() ? NULL : __libc_calloc(count, size); }

void *realloc(void *old, size_t size) { return fails() ? NULL : __libc_realloc(old, size); }

int posix_memalign(void **memory, size_t alignment, size_t size) {
  *memory = fails() ? NULL : __libc_memalign(alignment, size);
  return *memory ? 0 : ENOMEM;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
