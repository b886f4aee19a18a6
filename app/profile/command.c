// `vitral profile`.
#include <unistd.h>

#include "app/commands.h"
#include "app/profile/profile.h"
#include "app/report.h"
#include "app/run_input.h"
#include "app/whole_file.h"

static StreamWriter *writer_for(const char *path) {
  if (path_has_extension(path, "html"))
    return profile_write_html;
  if (path_has_extension(path, "csv"))
    return profile_write_csv;
  return path_has_extension(path, "json") ? profile_write_json : NULL;
}

static int check_reports(const Options *options) {
  Error error;
  for (int index = 0; index < options->reports.count; index++) {
    const char *path = options->reports.paths[index];
    if (!writer_for(path))
      fail(&error, "the report %s must end in .html, .csv or .json", path);
    else if (paths_lead_together(path, options->inputs.paths[0]))
      fail_as_input(path, &error);
    else if (whole_file_check(path, &error))
      continue;
    else
      return report_failure(EXIT_FAILURE, &error);
    return report_failure(EXIT_USAGE, &error);
  }
  return EXIT_SUCCESS;
}

static bool measure(Profile *profile, const Options *options, Error *error) {
  RunState state;
  bool measured = run_input_load(profile->input, options, &state, error) &&
                  profile_measure(profile, options, &state, error);
  run_state_destroy(&state);
  return measured;
}

// One report's failure does not keep the others from being written.
static int write_reports(const Profile *profile, const Options *options) {
  Error error;
  int status = EXIT_SUCCESS;
  for (int index = 0; index < options->reports.count; index++)
    if (!whole_file_write(options->reports.paths[index], writer_for(options->reports.paths[index]),
                          profile, &error))
      status = report_failure(EXIT_FAILURE, &error);
  if ((options->json || !options->quiet) &&
      !whole_file_write("-", options->json ? profile_write_json : profile_write_text, profile,
                        &error))
    status = report_failure(EXIT_FAILURE, &error);
  return status;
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
  if (options->inputs.count != 1)
    return report_failure(EXIT_USAGE, &(Error){"name one picture"});
  int status = check_reports(options);
  if (status != EXIT_SUCCESS)
    return status;
  Error error;
  Profile profile = {.input = options->inputs.paths[0], .command = text_of_command(argv)};
  if (!options->quiet && isatty(STDERR_FILENO))
    fprintf(stderr, "Measuring; this takes %s.\n",
            options->sweep ? "about a minute" : "some seconds");
  status = measure(&profile, options, &error) ? write_reports(&profile, options)
                                              : report_failure(EXIT_FAILURE, &error);
  free(profile.command);
  return status;
}
