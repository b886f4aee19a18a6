#include "app/files/file_bytes.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/files/paths.h"

// SDL counts bytes in an int.
static const off_t MOST_BYTES = INT32_MAX;

// Drains a pipe into a file in memory, and closes it. Returns -1 on failure.
static int spool(int pipe) {
  char block[1 << 16];
  int copy = memfd_create("vitral", MFD_CLOEXEC);
  ssize_t count = 1;
  for (off_t size = 0; count > 0 && size <= MOST_BYTES; size += count) {
    count = read(pipe, block, sizeof block);
    if (count > 0 && write(copy, block, (size_t)count) != count)
      count = -1;
  }
  close(pipe);
  if (count < 0)
    close(copy);
  return count < 0 ? -1 : copy;
}

static bool map(FileBytes *file, Error *error) {
  struct stat status;
  if (file->descriptor < 0 || fstat(file->descriptor, &status) != 0)
    return fail(error, "%s", strerror(errno));
  if (status.st_size == 0)
    return fail(error, "it is empty");
  if (status.st_size > MOST_BYTES)
    return fail(error, "it is too large: a file must be under 2 GiB");
  void *data = mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, file->descriptor, 0);
  if (data == MAP_FAILED)
    return fail(error, "%s", strerror(errno));
  file->bytes = (Bytes){data, (size_t)status.st_size};
  return true;
}

bool file_bytes_open(const char *path, FileBytes *file, Error *error) {
  struct stat status;
  int descriptor = path_is_stream(path) ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
  bool is_stream = descriptor >= 0 && fstat(descriptor, &status) == 0 && !S_ISREG(status.st_mode);
  *file = (FileBytes){.descriptor = is_stream ? spool(descriptor) : descriptor};
  if (map(file, error))
    return true;
  file_bytes_close(file);
  return false;
}

void file_bytes_close(FileBytes *file) {
  if (file->bytes.data)
    munmap((void *)file->bytes.data, file->bytes.size);
  if (file->descriptor >= 0)
    close(file->descriptor);
  *file = (FileBytes){.descriptor = -1};
}

bool bytes_hold(Bytes bytes, size_t offset, const char *text) {
  return offset + strlen(text) <= bytes.size &&
         memcmp(bytes.data + offset, text, strlen(text)) == 0;
}

Bytes bytes_after_mark(Bytes bytes) {
  static const char mark[] = "\xef\xbb\xbf";
  size_t start = bytes_hold(bytes, 0, mark) ? strlen(mark) : 0;
  return (Bytes){bytes.data + start, bytes.size - start};
}

uint32_t bytes_big_endian(Bytes bytes, size_t offset, size_t count) {
  uint32_t number = 0;
  for (size_t index = 0; offset + count <= bytes.size && index < count; index++)
    number = number << 8 | bytes.data[offset + index];
  return number;
}

uint32_t bytes_little_endian(Bytes bytes, size_t offset, size_t count) {
  return __builtin_bswap32(bytes_big_endian(bytes, offset, count)) >> (32 - 8 * count);
}
