#include "app/options.h"

#include <getopt.h>

#include "app/engines.h"
#include "app/values.h"

typedef enum { FLAG, PATH, INTEGER, LONG_INTEGER, NUMBER, CHOICE, DURATION, COLOUR } ValueType;

typedef struct {
  char letter;
  const char *name, *argument;
  ValueType type;
  size_t offset;
  const char *help;
  double least, most;
  ChoiceName *choices;
} Option;

const char *shape_kind_name(int kind) {
  static const char *const names[] = {"triangle", "polygon", NULL};
  return names[kind];
}

static const char *mutation_name(int mutation) {
  static const char *const names[] = {"guided", "random", NULL};
  return names[mutation];
}

#define AT(field) offsetof(Options, field)
// clang-format off
static const Option table[] = {
  {'i', "input", "PICTURE", PATH, AT(inputs), .help = "the picture; -i may be left out"},
  {'o', "output", "FILE", PATH, AT(outputs),
   .help = ".svg or .png, or - for SVG on stdout; may repeat (NAME.vitral.svg)"},
  {'n', "shapes", "N", INTEGER, AT(run.search.shapes), "how many shapes (200)", 1, MAX_SHAPES, NULL},
  {'m', "shape", "KIND", CHOICE, AT(run.search.kind), "triangle or polygon (triangle)",
   .choices = shape_kind_name},
  {0, "vertices", "K", INTEGER, AT(run.search.vertices), "of a polygon, 3 to 12 (6)",
   SHAPE_MIN_VERTICES, SHAPE_MAX_VERTICES, NULL},
  {0, "min-angle", "DEG", NUMBER, AT(run.search.least_angle), "the sharpest corner, 0 to 45 (0)",
   0, MAX_LEAST_ANGLE, NULL},
  {'a', "alpha", "A", INTEGER, AT(run.search.opacity),
   "the opacity, 1 to 255; 0 evolves it for each shape (0)", 0, 255, NULL},
  {0, "background", "COLOUR", COLOUR, AT(run.search.background),
   .help = "such as white or #1e90ff (evolved)"},
  {'r', "size", "PX", INTEGER, AT(size),
   "the long side to work at; 0 keeps the picture's own (grows with -n)", 0, MAX_WORKING_SIZE, NULL},
  {'s', "output-size", "PX", INTEGER, AT(output_size), "the long side of the output (1024)",
   1, MAX_OUTPUT_SIZE, NULL},
  {0, "generations", "N", LONG_INTEGER, AT(run.budget.generations),
   "stop after N generations (depends on -n)", 1, 1e12, NULL},
  {0, "time", "TIME", DURATION, AT(run.budget.seconds), .help = "stop after 90s, 10m, 8h..."},
  {0, "until-rmse", "X", NUMBER, AT(run.budget.rmse), "stop at an error of X or less",
   0.001, 255, NULL},
  {0, "engine", "NAME", CHOICE, AT(run.engine), "auto, hybrid, cuda, gl or cpu (auto)",
   .choices = engine_name},
  {0, "device", "N", INTEGER, AT(run.resources.device), "which GPU, counting from 0 (0)", 0, 255, NULL},
  {'j', "threads", "N", INTEGER, AT(run.resources.threads), "the most threads to use; 0 is all (0)",
   0, 4096, NULL},
  {0, "mutation", "KIND", CHOICE, AT(run.search.mutation), "guided or random (guided)",
   .choices = mutation_name},
  {0, "population", "P", INTEGER, AT(run.search.population),
   "children in a generation of random mutation (suits the engine)", 1, MAX_POPULATION, NULL},
  {0, "seed", "S", INTEGER, AT(run.search.seed), "another seed gives another picture (1)",
   0, UINT32_MAX, NULL},
  {0, "json", NULL, FLAG, AT(json), .help = "print the result as a line of JSON"},
  {'q', "quiet", NULL, FLAG, AT(quiet), .help = "print no progress and no summary"},
  {'h', "help", NULL, FLAG, AT(help), .help = "print this"},
  {0, "version", NULL, FLAG, AT(version), .help = "print the version"},
};
// clang-format on

enum { OPTION_COUNT = sizeof table / sizeof table[0], FIRST_LONG_CODE = 256, UNSET = -1 };

static bool add_path(Paths *paths, const char *path, Error *error) {
  if (paths->count == MAX_PATHS)
    return fail(error, "at most %d files", MAX_PATHS);
  paths->paths[paths->count++] = path;
  return path[0] || fail(error, "a file's name");
}

static bool store(const Option *option, const char *text, void *field, Error *error) {
  int64_t least = (int64_t)option->least, most = (int64_t)option->most, integer = 0;
  switch (option->type) {
  case FLAG:
    return *(bool *)field = true;
  case PATH:
    return add_path(field, text, error);
  case INTEGER:
    if (!parse_integer(text, least, most, &integer, error))
      return false;
    *(uint32_t *)field = (uint32_t)integer;
    return true;
  case LONG_INTEGER:
    return parse_integer(text, least, most, field, error);
  case NUMBER:
    return parse_number(text, option->least, option->most, field, error);
  case CHOICE:
    return parse_choice(text, option->choices, field, error);
  case DURATION:
    return parse_duration(text, field, error);
  default:
    return parse_colour(text, field, error);
  }
}

// getopt's code for an option.
static int code_of(int index) {
  return table[index].letter ? table[index].letter : FIRST_LONG_CODE + index;
}

static const Option *option_with_code(int code) {
  for (int index = 0; index < OPTION_COUNT; index++)
    if (code_of(index) == code)
      return &table[index];
  return NULL;
}

static bool refuse(const Option *option, const char *value, Error *error) {
  char letter[8] = "";
  if (option->letter)
    snprintf(letter, sizeof letter, "-%c/", option->letter);
  if (!option->argument)
    return fail(error, "%s--%s takes no value", letter, option->name);
  if (!value)
    return fail(error, "%s--%s needs a value, %s", letter, option->name, option->argument);
  return fail(error, "%s--%s needs %s, not '%s'", letter, option->name, error->message, value);
}

static bool take(int code, char **argv, Options *options, Error *error) {
  // Code 1 is a word that belongs to no option.
  const Option *option = option_with_code(code == 1 ? 'i' : code);
  if (option)
    return store(option, optarg, (char *)options + option->offset, error) ||
           refuse(option, optarg, error);
  if (option_with_code(optopt))
    return refuse(option_with_code(optopt), NULL, error);
  return optopt ? fail(error, "unknown option -%c", optopt)
                : fail(error, "unknown option %s", argv[optind - 1]);
}

static bool read_words(int argc, char **argv, Options *options, Error *error) {
  struct option names[OPTION_COUNT + 1] = {{0}};
  char letters[2 * OPTION_COUNT + 3] = "-:", *end = letters + 2;
  for (int index = 0; index < OPTION_COUNT; index++) {
    const Option *option = &table[index];
    names[index] = (struct option){option->name, option->argument != NULL, NULL, code_of(index)};
    if (option->letter)
      end += sprintf(end, option->argument ? "%c:" : "%c", option->letter);
  }
  optind = 0;
  for (int code; (code = getopt_long(argc, argv, letters, names, NULL)) != -1;)
    if (!take(code, argv, options, error))
      return false;
  for (; optind < argc; optind++)
    if (!add_path(&options->inputs, argv[optind], error))
      return refuse(option_with_code('i'), argv[optind], error);
  return true;
}

static bool settle(Options *options, Error *error) {
  SearchOptions *search = &options->run.search;
  if (search->kind == (ShapeKind)UNSET)
    search->kind = search->vertices == UNSET ? SHAPE_TRIANGLE : SHAPE_POLYGON;
  if (search->kind == SHAPE_TRIANGLE && search->vertices > SHAPE_MIN_VERTICES)
    return fail(error, "--vertices %d needs --shape polygon", search->vertices);
  if (search->vertices == UNSET)
    search->vertices = 6;
  if (options->size == UNSET)
    options->size = run_default_size(search->shapes);
  for (int index = 0; options->json && index < options->outputs.count; index++)
    if (strcmp(options->outputs.paths[index], "-") == 0)
      return fail(error, "--json and -o - cannot share stdout");
  return true;
}

bool options_parse(int argc, char **argv, Options *options, Error *error) {
  *options = (Options){
      .run.search = {.shapes = 200, .kind = (ShapeKind)UNSET, .vertices = UNSET, .seed = 1},
      .size = UNSET,
      .output_size = 1024};
  return read_words(argc, argv, options, error) && settle(options, error);
}

void options_print_help(FILE *stream) {
  fputs("usage: vitral [-i] PICTURE [options]\n"
        "       vitral engines [--json] [--device N]\n\n"
        "Recreates a picture as a stack of translucent polygons. Defaults are in brackets.\n\n",
        stream);
  for (const Option *option = table; option < table + OPTION_COUNT; option++) {
    int width =
        option->letter ? fprintf(stream, "  -%c, ", option->letter) : fprintf(stream, "      ");
    width += fprintf(stream, "--%s %s", option->name, option->argument ? option->argument : "");
    fprintf(stream, "%*s%s\n", 27 - width, "", option->help);
  }
}
