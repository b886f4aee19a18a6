#include "app/mpi/balance.h"

#include <math.h>
#include <stdlib.h>

#include "core/memory.h"

// The last round's weight in a rank's speed. More would chase the noise.
static const double RECENCY = 0.25;
// A rank with less than this part of the largest share adds too little to be waited for. If it is
// late, it rests for this many times the time that it lost.
static const double MINOR_SHARE = 1.0 / 8, PATIENCE = 50;
// No speed is taken to be less than this part of the sum, so that every rank can recover.
static const double LEAST_SPEED = 1e-6;

Balance balance_create(int ranks) {
  Balance balance = {ranks, memory_allocate((size_t)ranks, sizeof(Pacer))};
  for (int rank = 0; rank < ranks; rank++)
    balance.pacers[rank].speed = 1;
  return balance;
}

void balance_destroy(Balance *balance) {
  free(balance->pacers);
  *balance = (Balance){0};
}

static int by_falling_value(const void *first, const void *second) {
  const double *a = *(double *const *)first, *b = *(double *const *)second;
  return *a != *b ? (*a < *b) - (*a > *b) : (int)(a - b);
}

static void keep_largest(double *values, int count, int most) {
  double **sorted = memory_allocate((size_t)count, sizeof *sorted);
  for (int index = 0; index < count; index++)
    sorted[index] = &values[index];
  qsort(sorted, (size_t)count, sizeof *sorted, by_falling_value);
  for (int index = most; index < count; index++)
    *sorted[index] = 0;
  free(sorted);
}

// A late rank holds all up and an early one only itself, so an uneven rank is dealt less.
void balance_deal(const Balance *balance, int most, double *shares) {
  for (int rank = 0; rank < balance->ranks; rank++) {
    const Pacer *pacer = &balance->pacers[rank];
    shares[rank] = pacer->rest > 0 ? 0 : pacer->speed / (1 + pacer->unevenness);
  }
  keep_largest(shares, balance->ranks, most);
  double sum = 0;
  for (int rank = 0; rank < balance->ranks; rank++)
    sum += shares[rank];
  for (int rank = 0; rank < balance->ranks; rank++)
    shares[rank] /= sum;
}

static void pacer_record(Pacer *pacer, double speed) {
  if (pacer->rounds > 0)
    pacer->unevenness += RECENCY * (fmin(1, fabs(speed / pacer->speed - 1)) - pacer->unevenness);
  pacer->speed += fmax(RECENCY, 1.0 / ++pacer->rounds) * (speed - pacer->speed);
}

// Rounds differ in cost, so the working ranks' speeds are only shared out anew among them.
static void record_speeds(Balance *balance, const double *shares, const double *seconds) {
  double before = 0, now = 0;
  for (int rank = 0; rank < balance->ranks; rank++)
    if (shares[rank] > 0) {
      before += balance->pacers[rank].speed;
      now += shares[rank] / seconds[rank];
    }
  for (int rank = 0; rank < balance->ranks; rank++)
    if (shares[rank] > 0)
      pacer_record(&balance->pacers[rank],
                   before * fmax(LEAST_SPEED, shares[rank] / seconds[rank] / now));
}

void balance_record(Balance *balance, const double *shares, const double *seconds) {
  record_speeds(balance, shares, seconds);
  int leader = 0;
  for (int rank = 0; rank < balance->ranks; rank++)
    leader = shares[rank] > shares[leader] ? rank : leader;
  for (int rank = 0; rank < balance->ranks; rank++) {
    Pacer *pacer = &balance->pacers[rank];
    double lost = seconds[rank] / seconds[leader] - 1;
    if (shares[rank] > 0 && shares[rank] < MINOR_SHARE * shares[leader] && lost > 0)
      pacer->rest = (int)fmin(PATIENCE * lost, 1e6);
    else if (pacer->rest > 0)
      pacer->rest--;
  }
}
