// All the ranks as one engine, for rank 0's run of one picture.
#pragma once

#include "app/options/options.h"
#include "app/run/delegate.h"

// Sums over the rounds so far.
typedef struct {
  int64_t rounds;
  uint64_t bytes;         // That all ranks sent.
  double working_seconds; // Of the last rank to finish each.
} RoundTally;

// The roster must outlive it.
Delegate cluster_delegate(const Roster *roster);

// Of an engine that this delegate started.
RoundTally cluster_tally(const Engine *engine);
