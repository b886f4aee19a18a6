#include "app/values/values.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>

#include "app/files/paths.h"

bool parse_integer(const char *text, int64_t least, int64_t most, int64_t *value, Error *error) {
  char *end = NULL;
  errno = 0;
  *value = strtoll(text, &end, 10);
  if (end == text || *end || errno || *value < least || *value > most)
    return fail(error, "a whole number from %" PRId64 " to %" PRId64, least, most);
  return true;
}

bool parse_number(const char *text, double least, double most, double *value, Error *error) {
  char *end = NULL;
  *value = strtod(text, &end);
  if (end == text || *end || !(*value >= least && *value <= most))
    return fail(error, "a number from %g to %g", least, most);
  return true;
}

bool parse_choice(const char *text, ChoiceName *name, int *choice, Error *error) {
  for (*choice = 0; name(*choice); ++*choice)
    if (strcmp(text, name(*choice)) == 0)
      return true;
  fail(error, "%s", name(0));
  for (int other = 1; name(other); other++)
    fail(error, "%s%s%s", error->message, name(other + 1) ? ", " : " or ", name(other));
  return false;
}

bool parse_choice_list(const char *text, ChoiceName *name, int *choices, int most, int *count,
                       Error *error) {
  char *list = text_printed("%s", text), *rest = list;
  bool parsed = true;
  for (*count = 0; parsed && rest;)
    parsed = *count < most ? parse_choice(strsep(&rest, ","), name, &choices[(*count)++], error)
                           : fail(error, "a list of at most %d", most);
  free(list);
  return parsed;
}

bool parse_choices(const char *text, ChoiceName *name, unsigned *choices, Error *error) {
  enum { MOST = 32 };
  int list[MOST], count = 0;
  bool parsed = parse_choice_list(text, name, list, MOST, &count, error);
  while (parsed && count > 0)
    *choices |= 1U << list[--count];
  return parsed;
}

bool parse_duration(const char *text, double *seconds, Error *error) {
  static const struct {
    const char *suffix;
    double seconds;
  } units[] = {{"", 1}, {"ms", 1e-3}, {"s", 1}, {"m", 60}, {"h", 3600}, {"d", 86400}};
  char *suffix = NULL;
  double count = strtod(text, &suffix);
  for (size_t unit = 0; unit < sizeof units / sizeof units[0]; unit++) {
    *seconds = count * units[unit].seconds;
    if (strcmp(suffix, units[unit].suffix) == 0 && *seconds > 0 && isfinite(*seconds))
      return true;
  }
  return fail(error, "a time above zero, such as 90s, 10m or 8h");
}

static const char *digits_of_colour(const char *text) {
  static const char *const names[][2] = {
      {"black", "000"},   {"silver", "c0c0c0"}, {"gray", "808080"}, {"grey", "808080"},
      {"white", "fff"},   {"maroon", "800000"}, {"red", "f00"},     {"purple", "800080"},
      {"fuchsia", "f0f"}, {"green", "008000"},  {"lime", "0f0"},    {"olive", "808000"},
      {"yellow", "ff0"},  {"navy", "000080"},   {"blue", "00f"},    {"teal", "008080"},
      {"aqua", "0ff"}};
  for (size_t index = 0; index < sizeof names / sizeof names[0]; index++)
    if (strcasecmp(text, names[index][0]) == 0)
      return names[index][1];
  return text + (text[0] == '#');
}

bool parse_colour(const char *text, Colour *colour, Error *error) {
  const char *digits = digits_of_colour(text);
  size_t length = strspn(digits, "0123456789abcdefABCDEF");
  if (digits[length] || (length != 3 && length != 6))
    return fail(error, "a colour such as white, #fff or 1e90ff");
  unsigned long bits = strtoul(digits, NULL, 16);
  if (length == 3)
    bits = ((bits & 0xf00) << 8 | (bits & 0xf0) << 4 | (bits & 0xf)) * 0x11;
  *colour = (Colour){(uint8_t)(bits >> 16), (uint8_t)(bits >> 8), (uint8_t)bits, 255};
  return true;
}
