// A file's whole content, mapped so that only the parts that are looked at are read.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "core/error.h"

typedef struct {
  const uint8_t *data;
  size_t size;
} Bytes;

typedef struct {
  Bytes bytes;
  int descriptor; // Of a file that can seek, even if the content came through a pipe.
} FileBytes;

// "-" is stdin. Refuses an empty file, and one of 2 GiB or more. The error does not name the file.
bool file_bytes_open(const char *path, FileBytes *file, Error *error);
void file_bytes_close(FileBytes *file);

// Whether the text, without its final zero, stands at this offset.
bool bytes_hold(Bytes bytes, size_t offset, const char *text);

// Without the byte order mark that an editor may put before UTF-8 text.
Bytes bytes_after_mark(Bytes bytes);

// The number in `count` bytes, or 0 if they lie past the end.
uint32_t bytes_big_endian(Bytes bytes, size_t offset, size_t count);
uint32_t bytes_little_endian(Bytes bytes, size_t offset, size_t count);
