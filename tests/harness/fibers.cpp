// A block's threads, as fibers. A warp runs as far as it can before the next one starts, which is
// the order likeliest to show a missing barrier.
#include <array>
#include <boost/context/fiber.hpp>
#include <vector>

#include "tests/harness/internal.h"

namespace harness {
namespace {

namespace context = boost::context;

constexpr int warp_size = 32;
constexpr size_t stack_bytes = 128 << 10;

enum class State { ready, at_exchange, at_barrier, finished };

struct Thread {
  context::fiber own, scheduler;
  State state = State::finished;
  unsigned exchanges = 0;
  std::vector<char> stack = std::vector<char>(stack_bytes);
};

// A fast lane may offer its next value before a slow one has read the last, so there are two sets.
using Offers = std::array<std::array<unsigned long long, warp_size>, 2>;

thread_local std::vector<Thread> threads;
thread_local std::vector<Offers> offers;

// Lends a thread's stack to one fiber after another.
class LentStack {
  Thread *thread;

public:
  explicit LentStack(Thread *lender) : thread(lender) {}
  context::stack_context allocate() const {
    context::stack_context stack;
    stack.size = stack_bytes;
    stack.sp = thread->stack.data() + stack_bytes;
    return stack;
  }
  void deallocate(context::stack_context &) const {}
};

void wait_in(State state) {
  Thread &thread = threads[thread_index.x];
  thread.state = state;
  thread.scheduler = std::move(thread.scheduler).resume();
}

thread_local const std::function<void()> *running;

void prepare(int count) {
  if (!threads.empty())
    return require(threads.size() == static_cast<size_t>(count), "blocks must all have one size");
  threads.resize(count);
  offers.resize(count / warp_size);
}

void start(Thread &thread) {
  thread.state = State::ready;
  thread.exchanges = 0;
  thread.own =
      context::fiber(std::allocator_arg, LentStack{&thread}, [&thread](context::fiber &&scheduler) {
        thread.scheduler = std::move(scheduler);
        (*running)();
        thread.state = State::finished;
        return std::move(thread.scheduler);
      });
}

int in_order(int index, int count, bool reverse) { return reverse ? count - 1 - index : index; }

// Returns the number of its lanes that wait at a barrier.
int run_warp(int warp, bool reverse) {
  for (;;) {
    int exchanging = 0, waiting = 0;
    for (int lane = 0; lane < warp_size; lane++) {
      thread_index.x = warp * warp_size + in_order(lane, warp_size, reverse);
      Thread &thread = threads[thread_index.x];
      if (thread.state != State::finished)
        thread.own = std::move(thread.own).resume();
      exchanging += thread.state == State::at_exchange;
      waiting += thread.state == State::at_barrier;
    }
    if (exchanging == 0)
      return waiting;
    require(exchanging == warp_size, "every lane of a warp must reach a shuffle or a ballot");
  }
}

void run_block(bool reverse) {
  int count = static_cast<int>(threads.size()), warps = count / warp_size;
  for (Thread &thread : threads)
    start(thread);
  for (int waiting = count; waiting > 0;) {
    require(waiting == count, "every thread of a block must reach a barrier");
    waiting = 0;
    for (int warp = 0; warp < warps; warp++)
      waiting += run_warp(in_order(warp, warps, reverse), reverse);
  }
}

} // namespace

void launch(dim3 grid, int block_size, const std::function<void()> &kernel) {
  require(grid.x > 0 && grid.y > 0 && grid.y < 65536, "a grid's size is out of range");
  if (++counts.launches == setting("VITRAL_HARNESS_FAIL_AT", 0))
    fault = cudaErrorLaunchTimeout;
  bool reverse = setting("VITRAL_HARNESS_REVERSE", 0);
  int blocks = fault == cudaSuccess ? static_cast<int>(grid.x * grid.y) : 0;
  prepare(block_size);
  running = &kernel;
  for (int index = 0; index < blocks; index++) {
    unsigned block = in_order(index, blocks, reverse);
    block_index = {block % grid.x, block / grid.x, 0};
    run_block(reverse);
  }
  running = nullptr;
}

void synchronize_block() { wait_in(State::at_barrier); }

const unsigned long long *exchange(unsigned long long value) {
  unsigned index = thread_index.x;
  auto &offered = offers[index / warp_size][threads[index].exchanges++ % 2];
  offered[index % warp_size] = value;
  wait_in(State::at_exchange);
  return offered.data();
}

} // namespace harness
