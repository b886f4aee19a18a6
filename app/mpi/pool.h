// Rank 0's side of a batch. Each picture is an ordinary job there, whose engine is on whichever
// lane of any rank is free.
#pragma once

#include "app/mpi/lanes.h"
#include "app/run/delegate.h"

typedef enum { BERTH_FREE, BERTH_TAKEN, BERTH_BROKEN } BerthState;

// One rank's lane, as rank 0 sees it.
typedef struct {
  int rank, lane;
  BerthState state;
} Berth;

// Do not move one. All but the delegate is private.
typedef struct {
  Delegate delegate;
  const Options *options;
  LaneSet own_lanes;
  Berth *berths;
  int berth_count;
  pthread_mutex_t lock;
  pthread_cond_t has_changed;
} Pool;

void pool_create(Pool *pool, const Options *options);
void pool_destroy(Pool *pool);
