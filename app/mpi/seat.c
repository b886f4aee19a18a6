#include "app/mpi/seat.h"

#include "app/run/engines.h"
#include "core/cpu/engine.h"

static int choice_of(const Roster *roster, int rank) {
  return roster->engines[rank % roster->count];
}

static bool may_use_gpu(int choice) { return choice == 0 || engine_type(choice) != &cpu_engine; }

static bool is_gpu(const EngineType *type, Resources resources, int further) {
  Device device;
  resources.device += further;
  return type->probe(resources, &device, &(Error){0}) && !device.is_software;
}

int seat_device(const EngineType *type, Resources asked, int turn) {
  int count = 1;
  while (count <= turn && is_gpu(type, asked, count))
    count++;
  return asked.device + turn % count;
}

Seat seat_for(const Place *place, const Roster *roster, Resources asked) {
  Seat seat = {choice_of(roster, place->rank), {asked.threads, asked.device, asked.tiles, NULL}};
  if (asked.threads == 0)
    seat.resources.threads = max_int(1, resources_threads(asked) / place->rivals);
  int turn = 0;
  for (int elder = 0; elder < place->elder_count; elder++)
    turn += may_use_gpu(choice_of(roster, place->elders[elder]));
  // Past the host's last GPU, `auto` takes the CPU, which then has work too.
  if (seat.engine == 0)
    seat.resources.device += turn;
  else if (may_use_gpu(seat.engine))
    seat.resources.device = seat_device(engine_type(seat.engine), asked, turn);
  return seat;
}
