// The formats that need only their size read in advance.
#include <ctype.h>

#include "app/input/formats.h"

bool decode_gif(const FileBytes *file, Decoded *decoded, Error *error) {
  Bytes bytes = file->bytes;
  return decoded_admit(decoded, bytes_little_endian(bytes, 6, 2), bytes_little_endian(bytes, 8, 2),
                       error) &&
         decoded_load_exactly(decoded, IMG_LoadGIF_RW, bytes, error);
}

bool decode_bmp(const FileBytes *file, Decoded *decoded, Error *error) {
  enum { OS2_HEADER_SIZE = 12 };
  Bytes bytes = file->bytes;
  size_t field = bytes_little_endian(bytes, 14, 4) == OS2_HEADER_SIZE ? 2 : 4;
  // A negative height means that the top row comes first.
  int32_t height = (int32_t)bytes_little_endian(bytes, 18 + field, field);
  return decoded_admit(decoded, bytes_little_endian(bytes, 18, field), llabs(height), error) &&
         decoded_load_exactly(decoded, IMG_LoadBMP_RW, bytes, error);
}

bool decode_qoi(const FileBytes *file, Decoded *decoded, Error *error) {
  Bytes bytes = file->bytes;
  if (!decoded_admit(decoded, bytes_big_endian(bytes, 4, 4), bytes_big_endian(bytes, 8, 4), error))
    return false;
  // The file ends with the number 1 in eight bytes.
  if (bytes_big_endian(bytes, bytes.size - 8, 4) || bytes_big_endian(bytes, bytes.size - 4, 4) != 1)
    return fail_as_truncated(error);
  return decoded_load(decoded, IMG_LoadQOI_RW, bytes, error);
}

static int64_t next_pnm_number(Bytes bytes, size_t *at) {
  for (bool in_comment = false; *at < bytes.size; ++*at) {
    uint8_t letter = bytes.data[*at];
    in_comment = letter == '#' || (in_comment && letter != '\n');
    if (!in_comment && !isspace(letter))
      break;
  }
  int64_t number = 0;
  for (; *at < bytes.size && isdigit(bytes.data[*at]) && number < INT32_MAX; ++*at)
    number = 10 * number + bytes.data[*at] - '0';
  return number;
}

bool decode_pnm(const FileBytes *file, Decoded *decoded, Error *error) {
  size_t at = 2;
  int64_t width = next_pnm_number(file->bytes, &at), height = next_pnm_number(file->bytes, &at);
  return decoded_admit(decoded, width, height, error) &&
         decoded_load_exactly(decoded, IMG_LoadPNM_RW, file->bytes, error);
}
