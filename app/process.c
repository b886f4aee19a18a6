#include "app/process.h"

#include <fcntl.h>
#include <jansson.h>
#include <signal.h>
#include <unistd.h>

#include "app/files/whole_file.h"
#include "app/job/rescue.h"
#include "core/memory.h"

// The next file to be opened would take the place of a closed stream, and get what is printed.
// What stands in for it is open the wrong way round, so that using it still fails.
static void occupy_closed_streams(void) {
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
    if (fcntl(stream, F_GETFD) < 0)
      open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

void process_start(void) {
  occupy_closed_streams();
  // A closed pipe or a file limit is then an error like any other, and the rest is still saved.
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);
  // Short of memory, Jansson would leave values out of a run file that passes for whole.
  json_set_alloc_funcs(memory_allocate_bytes, free);
  rescue_watch();
}

static bool write_nothing(FILE *stream, const void *content, Error *error) {
  (void)stream, (void)content, (void)error;
  return true;
}

bool process_finish(Error *error) { return whole_file_write("-", write_nothing, NULL, error); }
