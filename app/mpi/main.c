// The program for many machines. Rank 0 is `vitral`, with the ranks for an engine.
#include <unistd.h>

#include "app/front.h"
#include "app/job/report.h"
#include "app/job/rescue.h"
#include "app/mpi/cluster.h"
#include "app/mpi/orders.h"
#include "app/mpi/partner.h"
#include "app/mpi/pool.h"
#include "app/mpi/profile/profile.h"
#include "app/process.h"

// The longest that a signal lets another rank live on, for rank 0 to save.
enum { GRACE_SECONDS = 30 };

static void describe_lone_rank(const Run *run, json_t *result) {
  Member member = {identity_of(run->engine), .total.working_seconds = run->state.pace.seconds};
  members_describe(&member, 1, result);
}

static int obey_through(Delegate *delegate, Options *options, char **argv) {
  options->run.resources.delegate = delegate;
  int status = front_obey(options, argv);
  options->run.resources.delegate = NULL;
  return status;
}

static int obey(Options *options, char **argv) {
  if (options->command == COMMAND_PROFILE)
    return command_profile_link(options);
  if (link_place()->ranks == 1)
    return obey_through(&(Delegate){.describe = describe_lone_rank}, options, argv);
  // A run file names one engine, which every rank of a resumed run must have.
  if (options->roster.count > 1)
    options->run.engine = 0;
  if (!options->folder) {
    Delegate cluster = cluster_delegate(&options->roster);
    return obey_through(&cluster, options, argv);
  }
  Pool pool;
  pool_create(&pool, options);
  int status = obey_through(&pool.delegate, options, argv);
  pool_destroy(&pool);
  return status;
}

static int lead(int argc, char **argv) {
  static const Front front = {
      "vitral-mpi", VITRAL_VERSION, options_parse_for_ranks, obey,
      "Start it as 'mpirun -n RANKS vitral-mpi', in place of 'vitral'.\n"
      "--engine takes a list, such as cuda,cpu, which is dealt out by rank.\n"
      "profile measures the link, and from what size more ranks help.\n\n"};
  int status = front_run(&front, argc, argv);
  order_give_bare(ORDER_QUIT);
  return status;
}

// The launcher passes a signal to every rank, and kills them all as soon as one has gone.
static void outlive_rank_zero(void *rescue) {
  if (!((Rescue *)rescue)->has_failed)
    sleep(GRACE_SECONDS);
}

static void follow(void) {
  Rescue rescue;
  rescue_enlist(&rescue, outlive_rank_zero, &rescue);
  rescue_allow(&rescue);
  for (OrderKind kind = ORDER_ECHO; kind != ORDER_QUIT;) {
    Parcel order;
    kind = order_await(&order);
    if (kind == ORDER_PARTNER)
      partner_serve(&order);
    else if (kind == ORDER_LANES)
      lanes_serve(&order);
    else if (kind == ORDER_ECHO)
      link_speed_serve(&order);
    parcel_destroy(&order);
  }
  rescue_defer(&rescue);
  rescue_dismiss(&rescue);
}

// Only rank 0 speaks, and only its status counts.
int main(int argc, char **argv) {
  process_start();
  // Open MPI's launcher may pass half a line of stderr on to stdout.
  if (!isatty(STDERR_FILENO))
    setvbuf(stderr, NULL, _IOLBF, 0);
  Error error;
  int status = EXIT_SUCCESS;
  bool is_linked = link_start(&error);
  if (link_place()->rank == 0)
    status = is_linked ? lead(argc, argv) : report_failure(EXIT_FAILURE, &error);
  else if (is_linked)
    follow();
  link_stop();
  return status;
}
