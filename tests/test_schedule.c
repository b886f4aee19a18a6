#include "core/cpu/schedule.h"
#include "tests/fixtures.h"

enum { SIDE = 128, TASKS = 3000 };

typedef struct {
  Box boxes[TASKS];
  uint32_t cells[SIDE][SIDE];
} Board;

// Any two of these that meet give another result in the other order.
static void stir(void *context, int index, int thread) {
  (void)thread;
  Board *board = context;
  Box box = board->boxes[index];
  for (int y = box.top; y < box.bottom; y++)
    for (int x = box.left; x < box.right; x++)
      board->cells[y][x] = board->cells[y][x] * 31 + (uint32_t)index + 1;
}

TEST(threads_give_the_result_of_running_in_order) {
  static Board serial, threaded;
  Random random = fixture_random(1);
  for (int index = 0; index < TASKS; index++) {
    Roll roll = random_roll(&random);
    int x = random_below(roll.a, SIDE - 30), y = random_below(roll.b, SIDE - 30);
    serial.boxes[index] =
        (Box){x, y, x + 1 + random_below(roll.c, 30), y + 1 + random_below(roll.d, 30)};
  }
  threaded = serial;
  for (int index = 0; index < TASKS; index++)
    stir(&serial, index, 0);
  schedule_run(threaded.boxes, TASKS, box_of_size(SIDE, SIDE), 5, stir, &threaded);
  assert_memory_equal(serial.cells, threaded.cells, sizeof serial.cells);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(threads_give_the_result_of_running_in_order)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
