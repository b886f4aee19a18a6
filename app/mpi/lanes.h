// Every rank's side of a batch. A lane is a thread that evolves one picture after another, each a
// step at a time as rank 0 asks.
#pragma once

#include <pthread.h>

#include "app/mpi/seat.h"

typedef enum {
  REQUEST_OPEN,    // With a brief. The answer is a report.
  REQUEST_ADVANCE, // With a phase and a number of generations. The answer is a report and a
                   // snapshot.
  REQUEST_RELEASE,
  REQUEST_CLOSE,
} RequestKind;

// Rank 0 asks itself too, so requests and answers go apart.
static inline int lane_of_requests(int lane) { return 2 * lane; }
static inline int lane_of_answers(int lane) { return 2 * lane + 1; }

typedef struct {
  pthread_t thread;
  int number;
  Seat seat;
} Lane;

typedef struct {
  Lane *lanes;
  int count;
} LaneSet;

// All ranks call this together, with the rest of ORDER_LANES: the seating, and the number of
// pictures. It sets each rank's number of lanes, and fails if a rank's engine is unavailable.
// Lanes may be open even then.
bool lanes_open(LaneSet *lanes, Parcel *order, int *counts, Error *error);

// Waits until rank 0 has closed them all.
void lanes_await(LaneSet *lanes);

// Both, for a rank other than 0.
void lanes_serve(Parcel *order);
