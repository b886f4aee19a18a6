#include "app/options/option_table.h"

#include "app/run/engines.h"
#include "app/values/palette.h"
#include "app/values/shape_values.h"

enum {
  FRESH = COMMAND_EVOLVE,
  SEARCH = FRESH | COMMAND_RESUME,
  WRITE = SEARCH | COMMAND_RENDER,
  PROFILE = COMMAND_PROFILE,
  ANY = WRITE | COMMAND_ENGINES | PROFILE,
};

#define AT(field) offsetof(Options, field)
// clang-format off
const Option option_table[] = {
  {'i', "input", "PICTURE", WRITE | PROFILE, VALUE_PATHS, AT(inputs),
   .help = "a picture, a folder of them, or - for stdin; -i may be left out"},
  {'o', "output", "FILE", WRITE, VALUE_OUTPUT, AT(outputs),
   .help = ".svg, .png, .jpg, .gif, .json, .vitral or - (SVG); may repeat (NAME.vitral.svg)"},
  {'n', "shapes", "N", SEARCH | PROFILE, VALUE_INTEGER, AT(run.search.shapes), "how many shapes (200)",
   1, MAX_SHAPES, NULL},
  {'m', "shape", "KINDS", FRESH | PROFILE, VALUE_KINDS, AT(run.search.kinds),
   .help = "a kind from the list below, several with commas, or mixed (triangle)", .choices = shape_kind_name},
  {0, "vertices", "K", FRESH | PROFILE, VALUE_INTEGER, AT(run.search.vertices), "of a polygon, 3 to 12 (6)",
   SHAPE_MIN_VERTICES, SHAPE_MAX_VERTICES, NULL},
  {0, "min-angle", "DEG", FRESH | PROFILE, VALUE_NUMBER, AT(run.search.least_angle),
   "a polygon's sharpest corner, 0 to 45 (0)", 0, MAX_LEAST_ANGLE, NULL},
  {0, "stroke-width", "MIN:MAX", FRESH | PROFILE, VALUE_STROKES, AT(run.search.strokes),
   .help = "of a line or a curve, in pixels of the working size (2:12)"},
  {0, "inside", NULL, FRESH | PROFILE, VALUE_NONE, AT(run.search.stays_inside),
   .help = "keep every shape within the canvas"},
  {0, "palette", "COLOURS", FRESH | PROFILE, VALUE_PALETTE, AT(run.search.palette),
   .help = "use only these: colours with commas, or a GIMP .gpl file"},
  {'a', "alpha", "A", FRESH | PROFILE, VALUE_INTEGER, AT(run.search.opacity),
   "the opacity, 1 to 255; 0 evolves it for each shape (0)", 0, 255, NULL},
  {0, "background", "COLOUR", FRESH | PROFILE, VALUE_COLOUR, AT(run.search.background),
   .help = "such as white or #1e90ff (evolved, or kept transparent)"},
  {0, "focus", "X,Y,RADIUS", SEARCH | PROFILE, VALUE_FOCUS, AT(emphasis),
   .help = "where detail matters, as fractions of the picture; may repeat"},
  {0, "weights", "MASK", SEARCH | PROFILE, VALUE_PATH, AT(emphasis.mask),
   .help = "a picture that is bright where detail matters"},
  {'r', "size", "PX", FRESH | PROFILE, VALUE_INTEGER, AT(size),
   "the long side to work at; 0 keeps the picture's own (grows with -n)", 0, MAX_WORKING_SIZE, NULL},
  {'s', "output-size", "PX", WRITE, VALUE_INTEGER, AT(outputs.style.long_side),
   "the long side of the output (1024)", 1, MAX_OUTPUT_SIZE, NULL},
  {0, "duration", "TIME", WRITE, VALUE_DURATION, AT(outputs.style.timelapse.seconds),
   "of a .gif, or of the film in --frames (5s)", .most = MAX_TIMELAPSE_SECONDS},
  {0, "fps", "N", WRITE, VALUE_INTEGER, AT(outputs.style.timelapse.frame_rate),
   "their frames to a second, 1 to 60 (20)", 1, MAX_FRAME_RATE, NULL},
  {0, "frames", "DIR", SEARCH, VALUE_PATH, AT(frames), .help = "write the evolution as numbered PNGs"},
  {0, "max-bytes", "N", WRITE, VALUE_INTEGER, AT(outputs.style.allowance.max_bytes),
   "make the best SVG of at most N bytes; 0 is no limit (0)", 0, MAX_PLACEHOLDER_BYTES, NULL},
  {0, "blur", NULL, WRITE, VALUE_NONE, AT(outputs.style.allowance.is_blurred), .help = "blur that SVG"},
  {0, "generations", "N", SEARCH | PROFILE, VALUE_LONG_INTEGER, AT(run.budget.generations),
   "stop after N generations (depends on -n)", 1, 1e12, NULL},
  {0, "time", "TIME", SEARCH | PROFILE, VALUE_DURATION, AT(run.budget.seconds),
   .help = "stop after 90s, 10m, 8h..."},
  {0, "until-rmse", "X", SEARCH | PROFILE, VALUE_NUMBER, AT(run.budget.rmse), "stop at an error of X or less",
   0.001, 255, NULL},
  {0, "engine", "NAME", SEARCH, VALUE_CHOICE, AT(run.engine), "auto, hybrid, cuda, gl or cpu (auto)",
   .choices = engine_name},
  {0, "device", "N", SEARCH | COMMAND_ENGINES | PROFILE, VALUE_INTEGER, AT(run.resources.device),
   "which GPU, counting from 0 (0)", 0, 255, NULL},
  {'j', "threads", "N", ANY, VALUE_INTEGER, AT(run.resources.threads),
   "the most threads to use; 0 is all (0)", 0, 4096, NULL},
  {0, "mutation", "KIND", FRESH | PROFILE, VALUE_CHOICE, AT(run.search.mutation), "guided or random (guided)",
   .choices = mutation_name},
  {0, "population", "P", SEARCH | PROFILE, VALUE_INTEGER, AT(run.search.population),
   "children in a generation of random mutation (suits the engine)", 1, MAX_POPULATION, NULL},
  {0, "seed", "S", SEARCH | PROFILE, VALUE_INTEGER, AT(run.search.seed),
   "another seed gives another picture (1)", 0, UINT32_MAX, NULL},
  {0, "save-every", "TIME", SEARCH, VALUE_DURATION, AT(save_seconds),
   .help = "how often to save the outputs and a run file (60s)"},
  {0, "force", NULL, WRITE, VALUE_NONE, AT(force), .help = "overwrite an unfinished run's file"},
  {0, "log", "FILE.csv", SEARCH, VALUE_PATH, AT(log), .help = "record time, generation and error"},
  {0, "save-target", "FILE.png", WRITE, VALUE_PATH, AT(target),
   .help = "write the picture as the search sees it"},
  {0, "out-dir", "DIR", FRESH, VALUE_PATH, AT(folder), .help = "where a batch's outputs go"},
  {0, "format", "LIST", FRESH, VALUE_CHOICES, AT(formats), "for --out-dir: any of svg,png,jpg,gif,json,vitral (svg)",
   .choices = output_format_name},
  {0, "skip-existing", NULL, FRESH, VALUE_NONE, AT(skip_existing),
   .help = "pass over a picture whose outputs are there and up to date"},
  {0, "engine", "LIST", PROFILE, VALUE_CHOICES, AT(engines), "the engines to profile (all)",
   .choices = engine_name},
  {0, "sweep", NULL, PROFILE, VALUE_NONE, AT(sweep), .help = "also profile from what size on a GPU pays"},
  {'o', "output", "REPORT", PROFILE, VALUE_PATHS, AT(reports),
   .help = "a profile as .html, .csv or .json; may repeat"},
  {0, "json", NULL, WRITE | COMMAND_ENGINES | PROFILE, VALUE_NONE, AT(json),
   .help = "print each result as a line of JSON"},
  {'q', "quiet", NULL, ANY, VALUE_NONE, AT(quiet), .help = "print no progress and no summary"},
  {'h', "help", NULL, ANY, VALUE_NONE, AT(help), .help = "print this"},
  {0, "version", NULL, ANY, VALUE_NONE, AT(version), .help = "print the version"},
  {0},
};
// clang-format on
_Static_assert(sizeof option_table / sizeof option_table[0] <= MAX_OPTIONS, "too many options");

static bool check_path(const Option *option, const char *text, Error *error) {
  const char *extension = path_extension(option->argument);
  if (*extension && !path_has_extension(text, extension))
    return fail(error, "a .%s file", extension);
  return *text || fail(error, "a file's name");
}

bool option_store(const Option *option, const char *text, Options *options, Error *error) {
  void *field = (char *)options + option->offset;
  int64_t least = (int64_t)option->least, most = (int64_t)option->most, integer = 0;
  switch (option->type) {
  case VALUE_NONE:
    return *(bool *)field = true;
  case VALUE_INTEGER:
    if (!parse_integer(text, least, most, &integer, error))
      return false;
    *(uint32_t *)field = (uint32_t)integer;
    return true;
  case VALUE_LONG_INTEGER:
    return parse_integer(text, least, most, field, error);
  case VALUE_NUMBER:
    return parse_number(text, option->least, option->most, field, error);
  case VALUE_CHOICE:
    return parse_choice(text, option->choices, field, error);
  case VALUE_CHOICES:
    return parse_choices(text, option->choices, field, error);
  case VALUE_DURATION:
    return parse_duration(text, field, error) &&
           (!most || *(double *)field <= option->most ||
            fail(error, "a time of at most %g s", option->most));
  case VALUE_COLOUR:
    return parse_colour(text, field, error);
  case VALUE_KINDS:
    return parse_kinds(text, field, error);
  case VALUE_STROKES:
    return parse_strokes(text, field, error);
  case VALUE_PALETTE:
    return palette_load(text, field, error);
  case VALUE_FOCUS:
    return emphasis_add_focus(field, text, error);
  case VALUE_PATH:
    *(const char **)field = text;
    return check_path(option, text, error);
  case VALUE_PATHS:
    paths_add(field, text_printed("%s", text));
    return check_path(option, text, error);
  default:
    return outputs_add(field, text_printed("%s", text), error);
  }
}

void option_print_help(const Option *option, FILE *stream) {
  int width =
      option->letter ? fprintf(stream, "  -%c, ", option->letter) : fprintf(stream, "      ");
  width += fprintf(stream, "--%s %s", option->name, option->argument ? option->argument : "");
  fprintf(stream, "%*s%s\n", 30 - width, "", option->help);
}
