// What rank 0 broadcasts. The other ranks do nothing but obey these.
#pragma once

#include "app/mpi/seat.h"

typedef enum {
  ORDER_QUIT,
  ORDER_PARTNER, // To join in on one picture, until ORDER_PART.
  ORDER_ROUND,
  ORDER_PART,
  ORDER_LANES, // To take pictures of a batch, until each lane is closed.
  ORDER_ECHO,  // To exchange bytes that mean nothing.
} OrderKind;

// Broadcasts an order. Rank 0 may then take the rest of it, as the others do.
void order_give(Parcel *order);

// Waits for the next order, which the caller destroys.
OrderKind order_await(Parcel *order);

// Broadcasts an order that has nothing to it but its kind.
void order_give_bare(OrderKind kind);

// Puts what the user asked for. With an empty roster, every rank takes the options' engine.
void order_put_seating(Parcel *order, const Roster *roster, const RunOptions *options);
Seat order_take_seat(Parcel *order);
