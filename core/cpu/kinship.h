// Finding a genome's shapes in an earlier one, where they may have stood at other depths.
#pragma once

#include "core/genome.h"

enum { NO_KIN = -1 };

// For each of `later`'s slots, that of an identical shape in `earlier`, or NO_KIN. None is given
// twice. Release with free().
int *kinship_find(const Genome *earlier, const Genome *later);
