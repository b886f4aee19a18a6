#include "app/files/whole_file.h"

#include <errno.h>
#include <limits.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/files/paths.h"

// A hidden file, in the folder of the one that it is to become.
typedef struct Draft {
  char destination[PATH_MAX], path[PATH_MAX + 32];
  FILE *stream;
  LIST_ENTRY(Draft) link;
} Draft;

static LIST_HEAD(, Draft) drafts = LIST_HEAD_INITIALIZER(drafts);
static pthread_mutex_t drafts_lock = PTHREAD_MUTEX_INITIALIZER;

static bool fail_with_errno(Error *error) { return fail(error, "%s", strerror(errno)); }

static bool draft_create(Draft *draft, Error *error) {
  pthread_mutex_lock(&drafts_lock);
  unlink(draft->path);
  draft->stream = fopen(draft->path, "wbx");
  if (draft->stream)
    LIST_INSERT_HEAD(&drafts, draft, link);
  else
    fail_with_errno(error);
  pthread_mutex_unlock(&drafts_lock);
  return draft->stream != NULL;
}

static bool draft_open(Draft *draft, const char *path, Error *error) {
  struct stat old;
  bool replaces = stat(path, &old) == 0;
  if (replaces && !S_ISREG(old.st_mode))
    return fail(error, S_ISDIR(old.st_mode) ? "it is a folder" : "it is not an ordinary file");
  // A link stays, and the file that it points to is replaced.
  if (replaces ? access(path, W_OK) != 0 || !realpath(path, draft->destination) : errno != ENOENT)
    return fail_with_errno(error);
  if (!replaces)
    snprintf(draft->destination, sizeof draft->destination, "%s", path);
  const char *slash = strrchr(draft->destination, '/');
  int folder_length = slash ? (int)(slash + 1 - draft->destination) : 0;
  snprintf(draft->path, sizeof draft->path, "%.*s.vitral-%d.part", folder_length,
           draft->destination, gettid());
  if (!draft_create(draft, error))
    return false;
  if (replaces)
    fchmod(fileno(draft->stream), old.st_mode);
  return true;
}

static void draft_close(Draft *draft) {
  fclose(draft->stream);
  pthread_mutex_lock(&drafts_lock);
  unlink(draft->path);
  LIST_REMOVE(draft, link);
  pthread_mutex_unlock(&drafts_lock);
}

static bool write_and_flush(FILE *stream, StreamWriter *write, const void *content, Error *error) {
  return write(stream, content, error) &&
         ((fflush(stream) == 0 && !ferror(stream)) || fail_with_errno(error));
}

static bool replace(const char *path, StreamWriter *write, const void *content, Error *error) {
  Draft draft;
  if (!draft_open(&draft, path, error))
    return false;
  bool written =
      write_and_flush(draft.stream, write, content, error) &&
      ((fsync(fileno(draft.stream)) == 0 && rename(draft.path, draft.destination) == 0) ||
       fail_with_errno(error));
  draft_close(&draft);
  return written;
}

bool whole_file_write(const char *path, StreamWriter *write, const void *content, Error *error) {
  if (path_is_stream(path))
    return write_and_flush(stdout, write, content, error) ||
           fail(error, "cannot write to stdout: %s", error->message);
  return replace(path, write, content, error) ||
         fail(error, "cannot write %s: %s", path, error->message);
}

bool whole_file_check(const char *path, Error *error) {
  Draft draft;
  if (path_is_stream(path))
    return true;
  if (!draft_open(&draft, path, error))
    return fail(error, "cannot write %s: %s", path, error->message);
  draft_close(&draft);
  return true;
}

void whole_file_abandon_all(void) {
  pthread_mutex_lock(&drafts_lock);
  for (Draft *draft = LIST_FIRST(&drafts); draft; draft = LIST_NEXT(draft, link))
    unlink(draft->path);
}
