#include "app/profile/reports.h"

#include "app/job/report.h"

static StreamWriter *writer_for(const ReportWriters *writers, const char *path) {
  if (path_has_extension(path, "html"))
    return writers->html;
  if (path_has_extension(path, "csv"))
    return writers->csv;
  return path_has_extension(path, "json") ? writers->json : NULL;
}

int reports_check(const ReportWriters *writers, const Options *options) {
  if (options->inputs.count != 1)
    return report_failure(EXIT_USAGE, &(Error){"name one picture"});
  Error error;
  for (int index = 0; index < options->reports.count; index++) {
    const char *path = options->reports.paths[index];
    bool has_format =
        writer_for(writers, path) || fail(&error, "the report %s must end in %s.json", path,
                                          writers->html ? ".html, .csv or " : "");
    if (!has_format || !output_spares(path, (Inputs){options->inputs.paths[0], NULL}, &error))
      return report_failure(EXIT_USAGE, &error);
    if (!whole_file_check(path, &error))
      return report_failure(EXIT_FAILURE, &error);
  }
  return EXIT_SUCCESS;
}

int reports_write(const ReportWriters *writers, const void *profile, const Options *options) {
  Error error;
  int status = EXIT_SUCCESS;
  for (int index = 0; index < options->reports.count; index++) {
    const char *path = options->reports.paths[index];
    if (!whole_file_write(path, writer_for(writers, path), profile, &error))
      status = report_failure(EXIT_FAILURE, &error);
  }
  if ((options->json || !options->quiet) &&
      !whole_file_write("-", options->json ? writers->json : writers->text, profile, &error))
    status = report_failure(EXIT_FAILURE, &error);
  return status;
}
