// A rank's own engine, at work on a problem that rank 0 has sent.
#pragma once

#include "app/mpi/member.h"
#include "app/mpi/seat.h"

// Do not move an open one.
typedef struct {
  Picture picture, weights;
  SearchOptions search;
  Problem problem;
  Snapshot snapshot; // After the last work.
  Engine *engine;
  Effort effort; // Since the last report.
  bool has_failed;
  Error error;
} Desk;

// Puts all that a desk needs to carry a run on.
void desk_put_brief(Parcel *parcel, const RunState *state);

// Takes a brief, and starts the seat's engine. Close the desk afterwards, also on failure.
void desk_open(Desk *desk, Parcel *brief, Seat seat);
void desk_close(Desk *desk);

// Advances and takes a snapshot. The desk must not have failed.
void desk_work(Desk *desk, Phase phase, int generations);

// Puts what member_take_report takes: the effort or the failure, and, with the first, who this is.
void desk_put_report(Desk *desk, Parcel *parcel, bool is_first);
