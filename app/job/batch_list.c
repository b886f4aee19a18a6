#include "app/job/batch_list.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "app/input/picture_file.h"
#include "core/memory.h"

// A link that leads nowhere is kept if it is named like a picture, to be reported.
static bool is_picture_in_folder(const char *path) {
  struct stat status;
  return *basename(path) != '.' && (stat(path, &status) != 0 || S_ISREG(status.st_mode)) &&
         picture_file_is_likely(path);
}

bool batch_gather(Paths *pictures, const char *path, Error *error) {
  int count_before = pictures->count;
  if (!path_is_folder(path)) {
    paths_add(pictures, text_printed("%s", path));
    return true;
  }
  DIR *folder = opendir(path);
  if (!folder)
    return fail(error, "cannot read %s: %s", path, strerror(errno));
  for (const struct dirent *entry; (entry = readdir(folder));) {
    char *member = path_in_folder(path, entry->d_name);
    if (is_picture_in_folder(member))
      paths_add(pictures, member);
    else
      free(member);
  }
  closedir(folder);
  return pictures->count > count_before || fail(error, "there are no pictures in %s", path);
}

// Some file systems do not tell capitals apart.
static int compare_names(const BatchItem *a, const BatchItem *b) {
  return strcasecmp(a->name, b->name);
}

static int compare_items(const void *first, const void *second) {
  const BatchItem *a = first, *b = second;
  return compare_names(a, b) ? compare_names(a, b) : strcmp(a->path, b->path);
}

static void sort(BatchList *list) {
  qsort(list->items, (size_t)list->count, sizeof *list->items, compare_items);
}

static void item_destroy(BatchItem *item) {
  free(item->path);
  free(item->name);
}

static void drop_repeats(BatchList *list) {
  int kept = 0;
  for (int index = 0; index < list->count; index++)
    if (kept > 0 && compare_items(&list->items[kept - 1], &list->items[index]) == 0)
      item_destroy(&list->items[index]);
    else
      list->items[kept++] = list->items[index];
  list->count = kept;
}

// First the file's whole name, then a checksum of its path too, and at worst its place in the list.
static void lengthen_name(BatchItem *item, int round, int place) {
  uLong checksum = crc32_z(0, (const Bytef *)item->path, strlen(item->path));
  char *old = item->name;
  if (round == 0)
    item->name = text_printed("%s", basename(item->path));
  else
    item->name = text_printed("%s-%08lx", old, round == 1 ? checksum : (uLong)place);
  free(old);
}

// Returns whether any names were alike.
static bool lengthen_names_alike(BatchList *list, int round) {
  bool any = false;
  sort(list);
  for (int first = 0, end = 0; first < list->count; first = end) {
    while (end < list->count && compare_names(&list->items[first], &list->items[end]) == 0)
      end++;
    for (int index = first; end - first > 1 && index < end; index++)
      lengthen_name(&list->items[index], round, index);
    any |= end - first > 1;
  }
  return any;
}

BatchList batch_list_create(const Paths *pictures) {
  BatchList list = {memory_allocate((size_t)pictures->count, sizeof(BatchItem)), pictures->count};
  for (int index = 0; index < list.count; index++) {
    const char *path = pictures->paths[index];
    struct stat status = {0};
    stat(path, &status);
    list.items[index] =
        (BatchItem){text_printed("%s", path), path_stem(path), status.st_dev, status.st_ino};
  }
  sort(&list);
  drop_repeats(&list);
  for (int round = 0; lengthen_names_alike(&list, round);)
    round++;
  return list;
}

void batch_list_destroy(BatchList *list) {
  for (int index = 0; index < list->count; index++)
    item_destroy(&list->items[index]);
  free(list->items);
  *list = (BatchList){0};
}

bool batch_list_has_file(const BatchList *list, const char *path) {
  struct stat status;
  if (stat(path, &status) != 0)
    return false;
  for (int index = 0; index < list->count; index++)
    if (list->items[index].inode == status.st_ino && list->items[index].device == status.st_dev)
      return true;
  return false;
}
