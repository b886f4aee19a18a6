#include "app/gui/settings.h"

#include <inttypes.h>
#include <stdlib.h>

#include "app/options/option_table.h"
#include "app/values/palette.h"
#include "app/values/shape_values.h"

static bool lies_in(const Option *option, size_t offset, size_t size) {
  return option->offset >= offset && option->offset < offset + size;
}

static bool is_of_run(const Option *option) {
  return lies_in(option, offsetof(Options, run), sizeof(RunOptions));
}

static bool is_taken(const Option *option) {
  static const char *const others[] = {"input",    "focus",   "weights",   "size", "output-size",
                                       "duration", "fps",     "max-bytes", "blur", "frames",
                                       "help",     "version", NULL};
  for (const char *const *name = others; *name; name++)
    if (strcmp(option->name, *name) == 0)
      return true;
  return is_of_run(option) && option->commands & COMMAND_EVOLVE;
}

bool settings_parse(int argc, char **argv, Options *options, Error *error) {
  if (!options_parse(argc, argv, options, error))
    return false;
  if (options->command != COMMAND_EVOLVE)
    return fail(error, "%s is a command of vitral; name a picture or a run", argv[1]);
  for (const Option *option = option_table; option->name; option++)
    if (option->commands & COMMAND_EVOLVE && !is_taken(option) &&
        options_have(options, option->name))
      return fail(error, "--%s is for vitral, not for the app", option->name);
  return options->inputs.count <= 1 || fail(error, "name one picture or run");
}

void settings_print_help(FILE *stream) {
  fputs("Usage: vitral-gui [PICTURE | RUN.vitral] [options]\n\n"
        "Evolves a picture in a window, until it is stopped. Defaults are in brackets.\n\n"
        "Options:\n",
        stream);
  for (const Option *option = option_table; option->name; option++)
    if (is_taken(option) && option->type != VALUE_PATHS)
      option_print_help(option, stream);
  kinds_print_help(stream);
}

static size_t size_of_value(const Option *option) {
  switch (option->type) {
  case VALUE_NONE:
    return sizeof(bool);
  case VALUE_STROKES:
    return sizeof(StrokeRange);
  case VALUE_PALETTE:
    return sizeof(Palette);
  case VALUE_LONG_INTEGER:
  case VALUE_NUMBER:
  case VALUE_DURATION:
    return sizeof(int64_t);
  default:
    return sizeof(int32_t);
  }
}

static const void *value_in(const Options *options, const Option *option) {
  return (const char *)options + option->offset;
}

static bool differ_in(const Option *option, const Options *first, const Options *second) {
  return memcmp(value_in(first, option), value_in(second, option), size_of_value(option)) != 0;
}

RunOptions settings_overlay(RunOptions saved, const Options *options) {
  Options result = {.run = saved};
  for (const Option *option = option_table; option->name; option++)
    if (is_of_run(option) && options_have(options, option->name))
      memcpy((char *)&result + option->offset, value_in(options, option), size_of_value(option));
  if (options_have(options, "vertices"))
    result.run.search.kinds = options->run.search.kinds;
  return result.run;
}

bool settings_search_alike(const RunOptions *first, const RunOptions *second) {
  for (const Option *option = option_table; option->name; option++)
    if (lies_in(option, offsetof(Options, run.search), sizeof(SearchOptions)) &&
        differ_in(option, &(Options){.run = *first}, &(Options){.run = *second}))
      return false;
  return true;
}

// Prints a path so that a shell takes it as one word, and vitral as no option.
static void print_path(FILE *stream, const char *option, const char *path) {
  char *word = text_quoted(path);
  fprintf(stream, " %s %s", option, word);
  free(word);
}

static char *value_as_text(const Option *option, const void *value) {
  const Colour *colour = value;
  switch (option->type) {
  case VALUE_CHOICE:
    return text_printed("%s", option->choices(*(const int *)value));
  case VALUE_COLOUR:
    return palette_as_text(&(Palette){1, {*colour}});
  case VALUE_KINDS:
    return kinds_as_text(*(const Kinds *)value);
  case VALUE_STROKES:
    return strokes_as_text(*(const StrokeRange *)value);
  case VALUE_PALETTE:
    return palette_as_text(value);
  case VALUE_INTEGER:
    return text_printed("%" PRIu32, *(const uint32_t *)value);
  case VALUE_LONG_INTEGER:
    return text_printed("%" PRId64, *(const int64_t *)value);
  default:
    return text_printed("%g", *(const double *)value);
  }
}

static void print_option(FILE *stream, const Option *option, const void *value) {
  fprintf(stream, " --%s", option->name);
  if (option->type == VALUE_NONE)
    return;
  char *text = value_as_text(option, value);
  fprintf(stream, " %s", text);
  free(text);
}

static void print_run_options(FILE *stream, const Facts *facts) {
  Options defaults, wanted = {.run = facts->options};
  options_parse(1, (char *[]){"vitral", NULL}, &defaults, &(Error){0});
  wanted.run.budget = (Budget){.generations = facts->generation};
  if (!kinds_have_form(wanted.run.search.kinds, FORM_STROKE))
    wanted.run.search.strokes = defaults.run.search.strokes;
  if (!kinds_have(wanted.run.search.kinds, SHAPE_POLYGON))
    wanted.run.search.vertices = defaults.run.search.vertices;
  for (const Option *option = option_table; option->name; option++)
    if (is_of_run(option) && is_taken(option) && differ_in(option, &wanted, &defaults))
      print_option(stream, option, value_in(&wanted, option));
  options_destroy(&defaults);
}

char *settings_command(const Facts *facts, int output_size) {
  char *command = NULL, *drawing = settings_file_name(facts->input, "svg");
  char *mask = settings_file_name(facts->input, "weights.png");
  size_t length = 0;
  FILE *stream = open_memstream(&command, &length);
  fputs("vitral", stream);
  print_path(stream, "-i", facts->input);
  print_run_options(stream, facts);
  if (facts->has_weights)
    print_path(stream, "--weights", *facts->mask ? facts->mask : mask);
  fprintf(stream, " -r %d -s %d", max_int(facts->size.width, facts->size.height), output_size);
  print_path(stream, "-o", drawing);
  fclose(stream);
  free(mask);
  free(drawing);
  return command;
}

char *settings_file_name(const char *input, const char *extension) {
  char *stem = path_stem(input);
  char *name = strcmp(extension, "vitral") == 0 ? text_printed("%s.vitral", stem)
                                                : text_printed("%s.vitral.%s", stem, extension);
  free(stem);
  return name;
}
