// How much of the next round each rank gets, from its speed in the last ones.
#pragma once

typedef struct {
  double speed;      // Relative to the others'.
  double unevenness; // How far a round's speed strays from that, as a share of it.
  int rounds;        // That it has worked in.
  int rest;          // Rounds that it is still to sit out.
} Pacer;

typedef struct {
  int ranks;
  Pacer *pacers;
} Balance;

Balance balance_create(int ranks);
void balance_destroy(Balance *balance);

// Sets a share for each rank. They sum to 1, and no more than `most` are above 0.
void balance_deal(const Balance *balance, int most, double *shares);

// Learns from the seconds that each rank took over its share.
void balance_record(Balance *balance, const double *shares, const double *seconds);
