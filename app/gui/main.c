// The desktop app.
#include <signal.h>

#include "app/gui/settings.h"
#include "app/gui/window.h"
#include "app/report.h"
#include "app/rescue.h"

int main(int argc, char **argv) {
  // A file limit is then an error like any other.
  signal(SIGXFSZ, SIG_IGN);
  rescue_watch_signals();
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
  if (status != EXIT_SUCCESS)
    fprintf(stderr, "vitral-gui: %s\n", error.message);
  options_destroy(&options);
  return status;
}
