#include "app/values/palette.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "app/files/file_bytes.h"
#include "app/files/paths.h"
#include "app/values/values.h"

// Far more than the most colours take, however long their names.
enum { MOST_FILE_BYTES = 1 << 20 };
static const char BLANKS[] = " \t";

static bool add_colour(Palette *palette, Colour colour, Error *error) {
  for (int index = 0; index < palette->count; index++)
    if (colours_are_equal(palette->colours[index], colour))
      return true;
  if (palette->count == MAX_PALETTE)
    return fail(error, "it has more than %d colours", MAX_PALETTE);
  palette->colours[palette->count++] = colour;
  return true;
}

bool palette_from_list(const char *text, Palette *palette, Error *error) {
  char *list = text_printed("%s", text), *rest = list;
  bool parsed = true;
  *palette = (Palette){0};
  for (const char *word; parsed && (word = strtok_r(rest, ", \t\r\n", &rest));) {
    Colour colour;
    parsed = parse_colour(word, &colour, error)
                 ? add_colour(palette, colour, error)
                 : fail(error, "'%s' is neither %s, nor a .gpl file", word, error->message);
  }
  free(list);
  return parsed;
}

static bool starts_with(const char *line, const char *word) {
  return strncasecmp(line, word, strlen(word)) == 0;
}

// Three numbers, and then a name that is of no use here. Aseprite may write an alpha as a fourth.
static bool read_entry(char *line, bool has_alpha, Palette *palette, Error *error) {
  int64_t channels[4] = {0, 0, 0, 255};
  for (int channel = 0; channel < 3 + has_alpha; channel++) {
    const char *word = strtok_r(line, BLANKS, &line);
    if (!word || !parse_integer(word, 0, 255, &channels[channel], error))
      return fail(error, "a colour must be %s numbers from 0 to 255", has_alpha ? "four" : "three");
  }
  Colour colour = {(uint8_t)channels[0], (uint8_t)channels[1], (uint8_t)channels[2], 255};
  return channels[3] == 0 || add_colour(palette, colour, error);
}

static char *next_line(char **rest) {
  char *line = *rest, *end = line + strcspn(line, "\r\n");
  *rest = *end ? end + 1 + starts_with(end, "\r\n") : NULL;
  *end = 0;
  return line + strspn(line, BLANKS);
}

static bool read_lines(char *text, Palette *palette, Error *error) {
  bool has_title = false, has_alpha = false;
  for (int number = 1; text; number++) {
    char *line = next_line(&text);
    if (!*line || *line == '#' || starts_with(line, "Name:") || starts_with(line, "Columns:"))
      continue;
    if (starts_with(line, "GIMP Palette"))
      has_title = true;
    else if (!has_title)
      return fail(error, "it must be UTF-8 text that starts with \"GIMP Palette\"");
    else if (starts_with(line, "Channels:"))
      has_alpha = strstr(line, "RGBA");
    else if (!read_entry(line, has_alpha, palette, error))
      return fail(error, "line %d: %s", number, error->message);
  }
  return true;
}

static bool read_bytes(Bytes bytes, Palette *palette, Error *error) {
  if (bytes.size > MOST_FILE_BYTES)
    return fail(error, "it is over %d bytes long", MOST_FILE_BYTES);
  bytes = bytes_after_mark(bytes);
  if (memchr(bytes.data, 0, bytes.size))
    return fail(error, "it is not UTF-8 text");
  char *text = text_printed("%.*s", (int)bytes.size, (const char *)bytes.data);
  bool is_read = read_lines(text, palette, error);
  free(text);
  return is_read;
}

static bool read_file(const char *path, Palette *palette, Error *error) {
  FileBytes file;
  *palette = (Palette){0};
  bool is_read = file_bytes_open(path, &file, error) && read_bytes(file.bytes, palette, error);
  file_bytes_close(&file);
  return is_read || fail(error, "cannot read %s: %s", path, error->message);
}

bool palette_load(const char *text, Palette *palette, Error *error) {
  // No colour has a dot or a slash.
  return (strpbrk(text, "./") ? read_file : palette_from_list)(text, palette, error) &&
         (palette->count > 0 || fail(error, "'%s' has no colours", text));
}

char *palette_as_text(const Palette *palette) {
  char *text = text_printed("%s", "");
  for (const Colour *colour = palette->colours; colour < palette->colours + palette->count;
       colour++) {
    char digits[7];
    snprintf(digits, sizeof digits, "%02x%02x%02x", colour->red, colour->green, colour->blue);
    text_append(&text, *text ? "," : "", digits);
  }
  return text;
}
