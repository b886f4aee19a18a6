// The command-line program.
#include <signal.h>

#include "app/commands.h"
#include "app/engine_list.h"
#include "app/report.h"
#include "app/rescue.h"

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
  // A closed pipe or a file limit is then an error like any other, and the rest is still saved.
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);
  rescue_watch_signals();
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
  if (status == EXIT_USAGE)
    fputs("Try 'vitral --help'.\n", stderr);
  options_destroy(&options);
  return status;
}
