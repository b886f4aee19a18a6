// The command-line program.
#include "app/commands.h"
#include "app/engine_list.h"
#include "app/process.h"
#include "app/report.h"

static int obey(Options *options, char **argv) {
  Error error;
  switch (options->command) {
  case COMMAND_EVOLVE:
    return command_evolve(options);
  case COMMAND_RESUME:
    return command_resume(options);
  case COMMAND_RENDER:
    return command_render(options);
  case COMMAND_PROFILE:
    return command_profile(options, argv);
  default:
    return engine_list_print(options->run.resources, options->json, &error)
               ? EXIT_SUCCESS
               : report_failure(EXIT_FAILURE, &error);
  }
}

int main(int argc, char **argv) {
  process_start();
  Options options;
  Error error;
  int status = EXIT_SUCCESS;
  if (!options_parse(argc, argv, &options, &error))
    status = report_failure(EXIT_USAGE, &error);
  else if (options.help)
    options_print_help(stdout);
  else if (options.version)
    puts("vitral " VITRAL_VERSION);
  else
    status = obey(&options, argv);
  if (status == EXIT_SUCCESS && !process_finish(&error))
    status = report_failure(EXIT_FAILURE, &error);
  if (status == EXIT_USAGE)
    fputs("Try 'vitral --help'.\n", stderr);
  options_destroy(&options);
  return status;
}
