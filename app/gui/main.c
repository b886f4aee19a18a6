// The desktop app.
#include "app/gui/settings.h"
#include "app/gui/window.h"
#include "app/job/report.h"
#include "app/process.h"

int main(int argc, char **argv) {
  process_start();
  Options options;
  Error error;
  int status = EXIT_SUCCESS;
  if (!settings_parse(argc, argv, &options, &error))
    status = EXIT_USAGE;
  else if (options.help)
    settings_print_help(stdout);
  else if (options.version)
    puts("vitral-gui " VITRAL_VERSION);
  else if (!window_run(&options, &error))
    status = EXIT_FAILURE;
  if (status == EXIT_SUCCESS && !process_finish(&error))
    status = EXIT_FAILURE;
  if (status != EXIT_SUCCESS)
    fprintf(stderr, "vitral-gui: %s\n", error.message);
  options_destroy(&options);
  return status;
}
