// What rank 0 knows of a rank, from its reports.
#pragma once

#include <jansson.h>

#include "app/mpi/link.h"
#include "app/run/run_state.h"

typedef struct {
  int rank;
  char host[HOST_NAME_SIZE], engine[ENGINE_NAME_SIZE];
  Device device;
} Identity;

typedef struct {
  uint64_t evaluations;
  double working_seconds;
  Traffic traffic;
} Effort;

// Zero is one that has not reported yet.
typedef struct {
  Identity identity;
  Effort last, total;
} Member;

// This rank's.
Identity identity_of(const Engine *engine);

// A failure on this rank, or NULL for none. Taking one fails, and names the rank and its host.
void member_put_outcome(Parcel *parcel, const Error *failure);
bool member_take_outcome(Parcel *parcel, Error *error);

// See desk_put_report.
bool member_take_report(Member *member, Parcel *parcel, Error *error);

// Adds the number of ranks, and the members that worked on it, to a result.
void members_describe(const Member *members, int count, json_t *result);
