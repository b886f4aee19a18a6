#include "app/mpi/profile/profile.h"

#include "app/input/picture_file.h"
#include "app/job/report.h"
#include "app/mpi/link.h"
#include "app/profile/reports.h"

// Fewer are too few to share.
enum { LEAST_SHAPES = 8 };

// Halves the job while ranks help, or doubles it until they do.
static bool climb(LinkProfile *profile, const Picture *picture, const Options *options,
                  Error *error) {
  const Rung *own = &profile->rungs[0];
  int shapes = options->run.search.shapes;
  do {
    Rung *rung = &profile->rungs[profile->rung_count++];
    if (!rung_measure(rung, picture, options, shapes, rung == own ? profile->projections : NULL,
                      error))
      return false;
    if (rung_pays(rung) != rung_pays(own))
      break;
    shapes = rung_pays(own) ? shapes / 2 : shapes * 2;
  } while (profile->rung_count < MOST_RUNGS && shapes <= MAX_SHAPES &&
           (shapes >= LEAST_SHAPES || !rung_pays(own)));
  return true;
}

static bool measure(LinkProfile *profile, const Options *options, Error *error) {
  Picture picture = {0};
  bool measured = picture_load(profile->input, options->size, &picture, error) &&
                  climb(profile, &picture, options, error);
  picture_destroy(&picture);
  if (!measured)
    return false;
  profile->links[0] = link_speed_measure();
  projections_finish(profile);
  return true;
}

static const char *mistake_in(const Options *options) {
  if (link_place()->ranks == 1)
    return "profiling a link takes two ranks or more, as in 'mpirun -n 2 vitral-mpi profile'";
  return options->sweep ? "--sweep is for 'vitral profile'; this tries other sizes anyway" : NULL;
}

int command_profile_link(const Options *options) {
  static const ReportWriters writers = {.text = link_profile_write_text,
                                        .json = link_profile_write_json};
  Error error;
  if (mistake_in(options)) {
    error_set(&error, "%s", mistake_in(options));
    return report_failure(EXIT_USAGE, &error);
  }
  int status = reports_check(&writers, options);
  if (status != EXIT_SUCCESS)
    return status;
  LinkProfile profile = {.input = options->inputs.paths[0], .ranks = link_place()->ranks};
  return measure(&profile, options, &error) ? reports_write(&writers, &profile, options)
                                            : report_failure(EXIT_FAILURE, &error);
}
