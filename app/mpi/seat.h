// Which engine, device and threads a rank takes, from what the user asked of all.
#pragma once

#include "app/mpi/link.h"
#include "app/options/options.h"

typedef struct {
  int engine; // See engine_name.
  Resources resources;
} Seat;

// The roster has at least one engine.
Seat seat_for(const Place *place, const Roster *roster, Resources asked);

// The device of the rank that is `turn` in its host's line for a GPU. They are dealt round and
// round, from the one that was asked for.
int seat_device(const EngineType *type, Resources asked, int turn);
