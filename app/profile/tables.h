// A profile as tables of text, which the terminal and the HTML report both show.
#pragma once

#include "app/profile/grid.h"
#include "app/profile/profile.h"

// A column for each measured engine: its stages, and then its totals.
Grid grid_of_stages(const Profile *profile);
Grid grid_of_devices(const Profile *profile);
Grid grid_of_curves(const Profile *profile);
Grid grid_of_axis(const Profile *profile, const Axis *axis);
Grid grid_of_crossovers(const Profile *profile);

// The workload, and the verdicts, in a sentence each.
char *profile_workload(const Profile *profile);
Paths profile_verdicts(const Profile *profile);

// With "(software)" where that is so.
char *engine_label(const char *name, bool is_software);

// To three digits or so, such as 0.0123, 45.6 or 7.89 M.
char *figure(double value);
