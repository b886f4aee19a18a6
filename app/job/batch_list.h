// The pictures of a batch, each with a name for its outputs that no other has.
#pragma once

#include <sys/stat.h>

#include "app/files/paths.h"
#include "core/error.h"

typedef struct {
  char *path;
  char *name;
  dev_t device; // With `inode`, the file that the path leads to.
  ino_t inode;
} BatchItem;

// Zero is an empty one.
typedef struct {
  BatchItem *items;
  int count;
} BatchList;

// Adds the pictures directly in a folder, or else the path itself. Fails if a folder has none.
bool batch_gather(Paths *pictures, const char *path, Error *error);

// A path that comes twice counts once. The names do not depend on the order of the paths.
BatchList batch_list_create(const Paths *pictures);
void batch_list_destroy(BatchList *list);

bool batch_list_has_file(const BatchList *list, const char *path);
