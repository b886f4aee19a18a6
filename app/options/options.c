#include "app/options/options.h"

#include <getopt.h>

#include "app/options/option_table.h"
#include "app/values/shape_values.h"

// getopt gives the first for a word that belongs to no option.
enum { LONE_WORD_CODE = 1, FIRST_LONG_CODE = 256 };

const char *command_word(int bit) {
  static const char *const words[] = {"", "resume", "render", "engines", "profile", NULL};
  return words[bit];
}

static int code_of(const Option *option) {
  const Option *first = option_table;
  while (strcmp(first->name, option->name) != 0)
    first++;
  return option->letter ? option->letter : FIRST_LONG_CODE + (int)(first - option_table);
}

static uint64_t bit_of(const Option *option) { return UINT64_C(1) << (option - option_table); }

// Two commands may give one name different meanings. Failing the command's own, any will do.
static const Option *option_with_code(int code, Command command) {
  const Option *found = NULL;
  for (const Option *option = option_table; option->name; option++)
    if (code_of(option) == (code == LONE_WORD_CODE ? 'i' : code) &&
        (!found || option->commands & command))
      found = option;
  return found;
}

bool options_have(const Options *options, const char *name) {
  for (const Option *option = option_table; option->name; option++)
    if (strcmp(option->name, name) == 0)
      return options->given & bit_of(option);
  return false;
}

Style options_style(const Options *options, Style saved) {
  const Style *given = &options->outputs.style;
  if (options_have(options, "output-size"))
    saved.long_side = given->long_side;
  if (options_have(options, "duration"))
    saved.timelapse.seconds = given->timelapse.seconds;
  if (options_have(options, "fps"))
    saved.timelapse.frame_rate = given->timelapse.frame_rate;
  if (options_have(options, "max-bytes"))
    saved.allowance = given->allowance;
  return saved;
}

static bool refuse(const Option *option, const char *value, Error *error) {
  char letter[8] = "";
  if (option->letter)
    snprintf(letter, sizeof letter, "-%c/", option->letter);
  if (!option->argument)
    return fail(error, "%s--%s takes no value", letter, option->name);
  if (!value)
    return fail(error, "%s--%s needs a value, %s", letter, option->name, option->argument);
  if (option->type == VALUE_PALETTE)
    return fail(error, "--%s: %s", option->name, error->message);
  return fail(error, "%s--%s needs %s, not '%s'", letter, option->name, error->message, value);
}

static bool store(const Option *option, const char *value, Options *options, Error *error) {
  if (!options->has_ranks || strcmp(option->name, "engine") != 0)
    return option_store(option, value, options, error);
  Roster *roster = &options->roster;
  bool parsed =
      parse_choice_list(value, option->choices, roster->engines, MAX_ROSTER, &roster->count, error);
  options->run.engine = roster->engines[0];
  return parsed;
}

static bool take(const Option *option, const char *value, Options *options, Error *error) {
  if (!(option->commands & options->command))
    return fail(error, "%s takes no %s%s", command_word(__builtin_ctz(options->command)),
                option->letter == 'i' ? "picture" : "--",
                option->letter == 'i' ? "" : option->name);
  options->given |= bit_of(option);
  return store(option, value, options, error) || refuse(option, value, error);
}

static bool explain_mistake(char **argv, Command command, Error *error) {
  if (option_with_code(optopt, command))
    return refuse(option_with_code(optopt, command), NULL, error);
  return optopt ? fail(error, "unknown option -%c", optopt)
                : fail(error, "unknown option %s", argv[optind - 1]);
}

static bool read_words(int argc, char **argv, Options *options, Error *error) {
  struct option names[MAX_OPTIONS] = {{0}}, *name = names;
  char letters[2 * MAX_OPTIONS + 3] = "-:", *end = letters + 2;
  for (const Option *option = option_table; option->name; option++) {
    *name++ = (struct option){option->name, option->argument != NULL, NULL, code_of(option)};
    if (option->letter)
      end += sprintf(end, option->argument ? "%c:" : "%c", option->letter);
  }
  optind = 0;
  for (int code; (code = getopt_long(argc, argv, letters, names, NULL)) != -1;)
    if (option_with_code(code, options->command)
            ? !take(option_with_code(code, options->command), optarg, options, error)
            : !explain_mistake(argv, options->command, error))
      return false;
  for (; optind < argc; optind++)
    if (!take(option_with_code(LONE_WORD_CODE, options->command), argv[optind], options, error))
      return false;
  return true;
}

static bool settle_shapes(Options *options, Error *error) {
  SearchOptions *search = &options->run.search;
  if (options_have(options, "stroke-width") && !kinds_have_form(search->kinds, FORM_STROKE))
    return fail(error, "--stroke-width needs --shape line or curve");
  if (!options_have(options, "vertices"))
    return true;
  if (!options_have(options, "shape"))
    search->kinds = kinds_of(SHAPE_POLYGON);
  return kinds_have(search->kinds, SHAPE_POLYGON) ||
         (kinds_have(search->kinds, SHAPE_TRIANGLE) && search->vertices == SHAPE_MIN_VERTICES) ||
         fail(error, "--vertices %d needs --shape polygon", search->vertices);
}

static bool settle_sizes(Options *options, Error *error) {
  SearchOptions *search = &options->run.search;
  Allowance allowance = options->outputs.style.allowance;
  if (allowance.is_blurred && !allowance.max_bytes)
    return fail(error, "--blur needs --max-bytes");
  if (allowance.max_bytes && !options_have(options, "shapes"))
    search->shapes = placeholder_shapes(allowance, search);
  if (!options_have(options, "size"))
    options->size = run_default_size(search->shapes);
  return true;
}

static bool settle_outputs(Options *options, Error *error) {
  static const char *const for_one_picture[] = {"output", "log", "save-target", NULL};
  for (const char *const *name = for_one_picture; options->folder && *name; name++)
    if (options_have(options, *name))
      return fail(error, "--%s names one file, so it cannot go with --out-dir", *name);
  if (options->formats && !options->folder)
    return fail(error, "--format needs --out-dir; otherwise -o's extension gives the format");
  if (!options->formats)
    options->formats = 1;
  for (int index = 0; options->json && index < options->outputs.drawings.count; index++)
    if (path_is_stream(options->outputs.drawings.paths[index]))
      return fail(error, "--json and -o - cannot share stdout");
  return true;
}

static bool parse(int argc, char **argv, bool has_ranks, Options *options, Error *error) {
  *options = (Options){.command = COMMAND_EVOLVE,
                       .has_ranks = has_ranks,
                       .run.search = {.shapes = 200,
                                      .kinds = kinds_of(SHAPE_TRIANGLE),
                                      .vertices = 6,
                                      .seed = 1,
                                      .strokes = DEFAULT_STROKES},
                       .outputs.style = default_style,
                       .save_seconds = 60};
  for (int bit = 1; argc > 1 && command_word(bit); bit++)
    if (strcmp(argv[1], command_word(bit)) == 0)
      options->command = (Command)(1 << bit);
  int skipped = options->command != COMMAND_EVOLVE;
  return read_words(argc - skipped, argv + skipped, options, error) &&
         settle_shapes(options, error) && settle_sizes(options, error) &&
         settle_outputs(options, error);
}

bool options_parse(int argc, char **argv, Options *options, Error *error) {
  return parse(argc, argv, false, options, error);
}

bool options_parse_for_ranks(int argc, char **argv, Options *options, Error *error) {
  return parse(argc, argv, true, options, error);
}

void options_destroy(Options *options) {
  paths_destroy(&options->inputs);
  paths_destroy(&options->reports);
  outputs_destroy(&options->outputs);
}

void options_print_help(FILE *stream, const char *program, const char *notes) {
  static const char *const forms[] = {
      "[-i] PICTURE [options]",
      "PICTURE|FOLDER... --out-dir DIR [options]",
      "resume RUN.vitral [options]",
      "render RUN.vitral -o FILE... [-s PX]",
      "profile PICTURE [--engine LIST] [--sweep] [-o REPORT] [options]",
      "engines [--json] [--device N]",
      NULL};
  for (const char *const *form = forms; *form; form++)
    fprintf(stream, "%s %s %s\n", form == forms ? "Usage:" : "  or: ", program, *form);
  fprintf(stream,
          "\nRecreates a picture as a stack of translucent shapes. Defaults are in brackets.\n\n"
          "%sOptions:\n",
          notes);
  for (const Option *option = option_table; option->name; option++)
    option_print_help(option, stream);
  kinds_print_help(stream);
}
