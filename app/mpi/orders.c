#include "app/mpi/orders.h"

void order_give(Parcel *order) {
  link_broadcast(order);
  parcel_take_kind(order);
}

OrderKind order_await(Parcel *order) {
  *order = (Parcel){0};
  link_broadcast(order);
  return (OrderKind)parcel_take_kind(order);
}

void order_give_bare(OrderKind kind) {
  Parcel order = parcel_of_kind((int)kind);
  order_give(&order);
  parcel_destroy(&order);
}

void order_put_seating(Parcel *order, const Roster *roster, const RunOptions *options) {
  Roster alike = {1, {options->engine}};
  parcel_put(order, roster->count > 0 ? roster : &alike, sizeof alike);
  parcel_put(order, &options->resources, sizeof options->resources);
}

Seat order_take_seat(Parcel *order) {
  Roster roster;
  Resources asked;
  parcel_take(order, &roster, sizeof roster);
  parcel_take(order, &asked, sizeof asked);
  return seat_for(link_place(), &roster, asked);
}
