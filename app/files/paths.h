// Names of files, and lists of them. Every string that is returned is the caller's to free.
#pragma once

#include "core/error.h"

// Owns its strings. Zero is an empty one.
typedef struct {
  char **paths;
  int count;
} Paths;

// As printf would write it.
__attribute__((format(printf, 1, 2))) char *text_printed(const char *format, ...);

// Lengthens a string that `text_printed` made.
void text_append(char **text, const char *separator, const char *word);

// As one word for a shell.
char *text_quoted(const char *text);

// Takes over the string.
void paths_add(Paths *paths, char *path);
void paths_destroy(Paths *paths);

// "-", which stands for stdin or stdout.
bool path_is_stream(const char *path);
bool path_exists(const char *path);
bool path_is_folder(const char *path);

// Makes the folder and those above it, as far as they are missing.
bool path_make_folders(const char *path, Error *error);

// What follows the name's last dot, or else "".
const char *path_extension(const char *path);
bool path_has_extension(const char *path, const char *extension);

// NAME for folder/NAME.jpg, and "stdin" for "-".
char *path_stem(const char *path);
char *path_in_folder(const char *folder, const char *name);

// "film" for "film/", as a shell completes it.
char *path_without_end_slashes(const char *path);

// A name in the folder that holds `path`.
char *path_beside(const char *path, const char *name);

// Whether they lead to one file, which need not exist yet.
bool paths_lead_together(const char *path, const char *other);
