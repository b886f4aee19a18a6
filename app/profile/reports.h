// Where a profile goes: to the files that -o names, and to stdout. These print their own
// complaints, and return the exit status.
#pragma once

#include "app/files/whole_file.h"
#include "app/options/options.h"

// The last two may both be NULL.
typedef struct {
  StreamWriter *text, *json, *html, *csv;
} ReportWriters;

// Refuses a command line that does not name one picture, or whose reports cannot be written.
int reports_check(const ReportWriters *writers, const Options *options);

// One report's failure does not keep the others from being written.
int reports_write(const ReportWriters *writers, const void *profile, const Options *options);
