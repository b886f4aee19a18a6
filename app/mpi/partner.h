// Every rank's side of a search that all share. Each holds the whole genome, and changes only its
// portion of a round. All ranks call these together.
#pragma once

#include "app/mpi/desk.h"
#include "app/mpi/round.h"

typedef struct {
  Desk desk;
  Genome genome;   // The same on every rank, between rounds.
  Member *members; // One for each rank.
} Partner;

// These take the rest of an order and destroy it, and fail on every rank if they do on any. Leave
// afterwards, also on failure.
bool partner_join(Partner *partner, Parcel *order, Error *error);
bool partner_work(Partner *partner, Parcel *plan, Error *error);
void partner_leave(Partner *partner);

// All of that, for a rank other than 0 that has been given ORDER_PARTNER.
void partner_serve(Parcel *order);
