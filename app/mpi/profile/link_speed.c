#include "app/mpi/profile/profile.h"

#include <omp.h>
#include <stdlib.h>

#include "app/mpi/orders.h"

// A round is a broadcast and an exchange, and each is a size followed by the bytes.
enum { HOPS_IN_A_ROUND = 4 };
// From all ranks together: enough that the time is mostly their passage.
enum { BULK_BYTES = 1 << 20 };
enum { SMALL_ECHOES = 32, BULK_ECHOES = 4 };

// A collective passes along a tree.
static double hops_in_round(int ranks) { return HOPS_IN_A_ROUND * ceil(log2(ranks)); }

// Each rank receives all the bytes but its own.
static double share_received(int ranks) { return 1 - 1.0 / ranks; }

double link_speed_round(LinkSpeed link, int ranks, double bytes) {
  return hops_in_round(ranks) * link.latency + share_received(ranks) * bytes / link.bandwidth;
}

void link_speed_serve(Parcel *order) {
  size_t size = 0;
  parcel_take(order, &size, sizeof size);
  Parcel own = {0};
  parcel_extend(&own, size);
  free(link_exchange(&own));
}

// The quickest of some rounds in which no work is done.
static double echo_seconds(size_t size, int echoes) {
  double least = INFINITY;
  for (int echo = 0; echo < echoes; echo++) {
    double start = omp_get_wtime();
    Parcel order = parcel_of_kind(ORDER_ECHO);
    parcel_put(&order, &size, sizeof size);
    order_give(&order);
    link_speed_serve(&order);
    parcel_destroy(&order);
    least = fmin(least, omp_get_wtime() - start);
  }
  return least;
}

LinkSpeed link_speed_measure(void) {
  int ranks = link_place()->ranks;
  double small = echo_seconds(1, SMALL_ECHOES);
  double bulk = echo_seconds(BULK_BYTES / (size_t)ranks, BULK_ECHOES);
  return (LinkSpeed){"this link", small / hops_in_round(ranks),
                     share_received(ranks) * BULK_BYTES / fmax(bulk - small, bulk / 2)};
}
