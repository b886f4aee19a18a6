#include "app/front.h"

#include "app/engine_list.h"
#include "app/job/commands.h"
#include "app/job/report.h"
#include "app/process.h"

int front_obey(Options *options, char **argv) {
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

int front_run(const Front *front, int argc, char **argv) {
  Options options;
  Error error;
  int status = EXIT_SUCCESS;
  if (!front->parse(argc, argv, &options, &error))
    status = report_failure(EXIT_USAGE, &error);
  else if (options.help)
    options_print_help(stdout, front->name, front->notes);
  else if (options.version)
    printf("%s %s\n", front->name, front->version);
  else
    status = front->obey(&options, argv);
  if (status == EXIT_SUCCESS && !process_finish(&error))
    status = report_failure(EXIT_FAILURE, &error);
  if (status == EXIT_USAGE)
    fprintf(stderr, "Try '%s --help'.\n", front->name);
  options_destroy(&options);
  return status;
}
