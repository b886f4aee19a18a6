// `vitral profile`.
#include <unistd.h>

#include "app/job/commands.h"
#include "app/job/report.h"
#include "app/job/run_input.h"
#include "app/profile/profile.h"
#include "app/profile/reports.h"

static bool measure(Profile *profile, const Options *options, Error *error) {
  RunState state;
  bool measured = run_input_load(profile->input, options, &state, error) &&
                  profile_measure(profile, options, &state, error);
  run_state_destroy(&state);
  return measured;
}

static char *text_of_command(char **argv) {
  char *command = text_printed("vitral");
  while (*++argv) {
    char *word = text_quoted(*argv), *longer = text_printed("%s %s", command, word);
    free(word);
    free(command);
    command = longer;
  }
  return command;
}

int command_profile(const Options *options, char **argv) {
  static const ReportWriters writers = {profile_write_text, profile_write_json, profile_write_html,
                                        profile_write_csv};
  int status = reports_check(&writers, options);
  if (status != EXIT_SUCCESS)
    return status;
  Error error;
  Profile profile = {.input = options->inputs.paths[0], .command = text_of_command(argv)};
  if (!options->quiet && isatty(STDERR_FILENO))
    fprintf(stderr, "Measuring; this takes %s.\n",
            options->sweep ? "about a minute" : "some seconds");
  status = measure(&profile, options, &error) ? reports_write(&writers, &profile, options)
                                              : report_failure(EXIT_FAILURE, &error);
  free(profile.command);
  return status;
}
