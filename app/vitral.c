// The command-line program.
#include "app/front.h"
#include "app/process.h"

int main(int argc, char **argv) {
  process_start();
  return front_run(&(Front){"vitral", VITRAL_VERSION, options_parse, front_obey, ""}, argc, argv);
}
