#include "app/files/paths.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/memory.h"

char *text_printed(const char *format, ...) {
  va_list arguments, again;
  va_start(arguments, format);
  va_copy(again, arguments);
  size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
  char *text = memory_allocate(size, 1);
  vsnprintf(text, size, format, again);
  va_end(again);
  va_end(arguments);
  return text;
}

void text_append(char **text, const char *separator, const char *word) {
  char *longer = text_printed("%s%s%s", *text, separator, word);
  free(*text);
  *text = longer;
}

char *text_quoted(const char *text) {
  static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./,";
  if (*text && !text[strspn(text, plain)])
    return text_printed("%s", text);
  char *quoted = memory_allocate(strlen(text) + 1, sizeof "'\\''"), *end = stpcpy(quoted, "'");
  for (; *text; text++)
    end = stpcpy(end, *text == '\'' ? "'\\''" : (char[]){*text, 0});
  stpcpy(end, "'");
  return quoted;
}

void paths_add(Paths *paths, char *path) {
  size_t count = (size_t)paths->count;
  // The list is full whenever its length is a power of two.
  if ((count & (count - 1)) == 0) {
    char **larger = memory_allocate(2 * count, sizeof *larger);
    for (size_t index = 0; index < count; index++)
      larger[index] = paths->paths[index];
    free(paths->paths);
    paths->paths = larger;
  }
  paths->paths[paths->count++] = path;
}

void paths_destroy(Paths *paths) {
  for (int index = 0; index < paths->count; index++)
    free(paths->paths[index]);
  free(paths->paths);
  *paths = (Paths){0};
}

bool path_is_stream(const char *path) { return strcmp(path, "-") == 0; }

bool path_exists(const char *path) { return access(path, F_OK) == 0; }

bool path_is_folder(const char *path) {
  struct stat status;
  return !path_is_stream(path) && stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool path_make_folders(const char *path, Error *error) {
  char *partial = text_printed("%s/", path);
  int cause = 0;
  for (char *slash = partial; (slash = strchr(slash + 1, '/')); *slash = '/') {
    *slash = 0;
    if (mkdir(partial, 0777) != 0 && (cause == 0 || cause == EEXIST))
      cause = errno;
  }
  free(partial);
  return path_is_folder(path) ||
         fail(error, "cannot make the folder %s: %s", path, strerror(cause));
}

const char *path_extension(const char *path) {
  const char *name = basename(path), *dot = strrchr(name, '.');
  return dot ? dot + 1 : "";
}

bool path_has_extension(const char *path, const char *extension) {
  return strcasecmp(path_extension(path), extension) == 0;
}

char *path_stem(const char *path) {
  const char *name = path_is_stream(path) ? "stdin" : basename(path), *dot = strrchr(name, '.');
  return text_printed("%.*s", dot && dot != name ? (int)(dot - name) : (int)strlen(name), name);
}

char *path_in_folder(const char *folder, const char *name) {
  return text_printed("%s%s%s", folder, *basename(folder) ? "/" : "", name);
}

char *path_without_end_slashes(const char *path) {
  int length = (int)strlen(path);
  while (length > 1 && path[length - 1] == '/')
    length--;
  return text_printed("%.*s", length, path);
}

char *path_beside(const char *path, const char *name) {
  return text_printed("%.*s%s", (int)(basename(path) - path), path, name);
}

static bool are_one_file(const char *path, const char *other) {
  struct stat first, second;
  return stat(path, &first) == 0 && stat(other, &second) == 0 && first.st_dev == second.st_dev &&
         first.st_ino == second.st_ino;
}

bool paths_lead_together(const char *path, const char *other) {
  char *folder = path_beside(path, "."), *other_folder = path_beside(other, ".");
  bool together = are_one_file(path, other) || (strcmp(basename(path), basename(other)) == 0 &&
                                                are_one_file(folder, other_folder));
  free(folder);
  free(other_folder);
  return together;
}
