// All that vitral asks of MPI. Any thread may call these, and sleeps while it waits. If the link
// breaks or a rank dies, MPI ends every rank.
#pragma once

#include "app/mpi/parcel.h"

enum { HOST_NAME_SIZE = 64 };

// Where this process stands.
typedef struct {
  int rank, ranks;
  char host[HOST_NAME_SIZE];
  int *elders, elder_count; // The lower ranks on this host.
  int rivals;               // The ranks that may run on its processors, itself included.
} Place;

typedef struct {
  double waiting_seconds;
  uint64_t bytes_sent; // What goes to several ranks counts once.
} Traffic;

// Stop it afterwards, also on failure, which all ranks share.
bool link_start(Error *error);
void link_stop(void);
const Place *link_place(void);

// The calling thread's, since it last asked.
Traffic link_take_traffic(void);

// Every rank calls these two, on one thread and in the same order.

// From rank 0 into the others' empty parcels.
void link_broadcast(Parcel *parcel);

// Gives up this rank's parcel for those of all ranks, which are one block to free().
Parcel *link_exchange(Parcel *own);

// Parcels on one lane keep their order. Sending destroys the parcel.
void link_send(int rank, int lane, Parcel *parcel);
Parcel link_receive(int rank, int lane);
