#include "app/mpi/partner.h"

#include <stdlib.h>

#include "app/mpi/edits.h"
#include "app/mpi/orders.h"
#include "core/memory.h"

// Trades this rank's report and edits for everyone's, and applies them all.
static bool exchange(Partner *partner, Parcel *own, Error *error) {
  Parcel *all = link_exchange(own);
  bool working = true;
  for (int rank = 0; working && rank < link_place()->ranks; rank++)
    working = member_take_report(&partner->members[rank], &all[rank], error);
  if (working)
    edits_apply(&partner->genome, all, link_place()->ranks);
  free(all);
  return working;
}

bool partner_join(Partner *partner, Parcel *order, Error *error) {
  *partner = (Partner){.members = memory_allocate((size_t)link_place()->ranks, sizeof(Member))};
  Seat seat = order_take_seat(order);
  desk_open(&partner->desk, order, seat);
  parcel_destroy(order);
  genome_copy(&partner->genome, &partner->desk.snapshot.current);
  Parcel own = {0};
  desk_put_report(&partner->desk, &own, true);
  return exchange(partner, &own, error);
}

bool partner_work(Partner *partner, Parcel *plan, Error *error) {
  Desk *desk = &partner->desk;
  Phase phase;
  Task task =
      round_take_plan(plan, &partner->genome, link_place()->rank, link_place()->ranks, &phase);
  parcel_destroy(plan);
  if (task.generations > 0) {
    desk->engine->type->assign(desk->engine, &partner->genome, task.portion);
    desk_work(desk, phase, task.generations);
  }
  Parcel own = {0};
  desk_put_report(desk, &own, false);
  if (task.generations > 0 && !desk->has_failed)
    edits_describe(&own, &partner->genome, &desk->snapshot.current, &task.portion);
  return exchange(partner, &own, error);
}

void partner_leave(Partner *partner) {
  desk_close(&partner->desk);
  genome_destroy(&partner->genome);
  free(partner->members);
}

// Rank 0 hears of any failure, tells the user, and gives no more rounds.
void partner_serve(Parcel *order) {
  Partner partner;
  Error unheard;
  link_take_traffic();
  partner_join(&partner, order, &unheard);
  while (order_await(order) == ORDER_ROUND)
    partner_work(&partner, order, &unheard);
  partner_leave(&partner);
}
