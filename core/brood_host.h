// A Brood and a Pyramid in the host's memory.
#pragma once

#include "core/batch.h"
#include "core/engine.h"

// `children` is the number to use if the problem leaves it open.
Brood brood_create(const Problem *problem, const Snapshot *start, int children);
void brood_destroy(Brood *brood);

void brood_set_parent(Brood *brood, const Genome *genome);
void brood_snapshot(const Brood *brood, Snapshot *snapshot);

// `genome` is an earlier result, or zeroed.
void brood_child(const Brood *brood, int child, Genome *genome);

// The select stage. Returns the winner, which is now the parent.
int brood_select(Brood *brood, Step step);

// Random mutation gets only the working size; guided, levels until the whole picture fits a window.
Pyramid pyramid_create(const Problem *problem);
void pyramid_destroy(Pyramid *pyramid);
