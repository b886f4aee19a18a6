// The command-line program.
#include <limits.h>
#include <signal.h>
#include <stdlib.h>

#include "app/engine_list.h"
#include "app/output.h"
#include "app/picture_file.h"
#include "app/report.h"
#include "app/whole_file.h"

enum { EXIT_USAGE = 2 };

static int complain(int status, const Error *error) {
  fprintf(stderr, "vitral: %s\n", error->message);
  if (status == EXIT_USAGE)
    fputs("Try 'vitral --help'.\n", stderr);
  return status;
}

static bool search(Run *run, const Options *options, Error *error) {
  ProgressBar bar = {0};
  bool working = true;
  while (working && !run_is_finished(run)) {
    working = run_step(run, error);
    if (working && !options->quiet)
      progress_bar_update(&bar, run);
  }
  progress_bar_clear(&bar);
  return working;
}

// One output's failure does not keep the others from being written.
static int save(const Run *run, const Options *options) {
  Export export = {&run->snapshot.best, options->output_size,
                   resources_threads(options->run.resources)};
  int status = EXIT_SUCCESS;
  Error error;
  for (int index = 0; index < options->outputs.count; index++)
    if (!output_write(options->outputs.paths[index], &export, &error))
      status = complain(EXIT_FAILURE, &error);
  return status;
}

static int evolve(Run *run, const char *input, const Options *options) {
  Error error;
  Picture picture;
  if (!picture_load(input, options->size, &picture, &error) ||
      !run_start(run, picture, &options->run, &error))
    return complain(EXIT_FAILURE, &error);
  int searched = search(run, options, &error) ? EXIT_SUCCESS : complain(EXIT_FAILURE, &error);
  if (searched != EXIT_SUCCESS && run->pace.generation == 0)
    return searched;
  if (save(run, options) != EXIT_SUCCESS)
    return EXIT_FAILURE;
  if (!options->quiet)
    report_summary(run, input, &options->outputs);
  if (options->json && !report_json(run, input, &error))
    return complain(EXIT_FAILURE, &error);
  return searched;
}

static int check_outputs(const Paths *outputs, const char *input) {
  Error error;
  for (int index = 0; index < outputs->count; index++) {
    if (!output_check_name(outputs->paths[index], input, &error))
      return complain(EXIT_USAGE, &error);
    if (!whole_file_check(outputs->paths[index], &error))
      return complain(EXIT_FAILURE, &error);
  }
  return EXIT_SUCCESS;
}

static int convert(Options options) {
  if (options.inputs.count != 1)
    return complain(EXIT_USAGE, &(Error){"name one picture"});
  const char *input = options.inputs.paths[0];
  char default_output[PATH_MAX];
  if (options.outputs.count == 0) {
    output_default_path(input, default_output, sizeof default_output);
    options.outputs = (Paths){{default_output}, 1};
  }
  int status = check_outputs(&options.outputs, input);
  Run run = {0};
  if (status == EXIT_SUCCESS)
    status = evolve(&run, input, &options);
  run_destroy(&run);
  return status;
}

static int list_engines(Options options) {
  Error error;
  if (options.inputs.count > 0)
    return complain(EXIT_USAGE, &(Error){"engines takes no picture"});
  return engine_list_print(options.run.resources, options.json, &error)
             ? EXIT_SUCCESS
             : complain(EXIT_FAILURE, &error);
}

typedef int Command(Options options);

// The command that a first word names, if any.
static Command *command_named(const char *word) {
  static const struct {
    const char *word;
    Command *command;
  } commands[] = {{"engines", list_engines}};
  for (size_t index = 0; word && index < sizeof commands / sizeof commands[0]; index++)
    if (strcmp(word, commands[index].word) == 0)
      return commands[index].command;
  return NULL;
}

int main(int argc, char **argv) {
  // A closed pipe or a file limit is then an error like any other, and the rest is still saved.
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);
  Options options;
  Error error;
  Command *command = command_named(argv[1]);
  if (!options_parse(argc - (command != NULL), argv + (command != NULL), &options, &error))
    return complain(EXIT_USAGE, &error);
  if (options.help)
    options_print_help(stdout);
  else if (options.version)
    puts("vitral " VITRAL_VERSION);
  else
    return command ? command(options) : convert(options);
  return EXIT_SUCCESS;
}
