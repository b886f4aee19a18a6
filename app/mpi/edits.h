// What ranks tell one another of a genome that all hold: only the shapes that changed.
#pragma once

#include "app/mpi/parcel.h"

// Puts the edits that lead from `before` to `after`, where only the portion has changed.
void edits_describe(Parcel *parcel, const Genome *before, const Genome *after,
                    const Portion *portion);

// Puts the removal of those of `count` shapes whose flag is set.
void edits_describe_removals(Parcel *parcel, const bool *doomed, int count);

// Takes the rest of each parcel, as edits to the genome as it is now. Their portions must not
// overlap, nor together outgrow the genome's capacity.
void edits_apply(Genome *genome, Parcel *parcels, int count);
