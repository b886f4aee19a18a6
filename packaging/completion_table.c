// Prints the option table as the shell functions that completion.bash reads.
#include <stdlib.h>

#include "app/options/option_table.h"

static const char *kind_of_value(const Option *option) {
  switch (option->type) {
  case VALUE_NONE:
    return "none";
  case VALUE_CHOICE:
    return "choice";
  case VALUE_PATH:
  case VALUE_PATHS:
  case VALUE_OUTPUT:
  case VALUE_PALETTE:
    return "path";
  default:
    return option->choices ? "list" : "other";
  }
}

static void print_option(const Option *option) {
  printf("%c --%s %s", option->letter ? option->letter : '-', option->name, kind_of_value(option));
  for (int choice = 0; option->choices && option->choices(choice); choice++)
    printf(" %s", option->choices(choice));
  putchar('\n');
}

int main(void) {
  printf("\n_vitral_commands() { echo");
  for (int bit = 0; command_word(bit); bit++)
    printf(" %s", command_word(bit));
  puts("; }\n\n_vitral_options() {\n  case $1 in");
  for (int bit = 0; command_word(bit); bit++) {
    printf("  '%s') echo '", command_word(bit));
    for (const Option *option = option_table; option->name; option++)
      if (option->commands >> bit & 1)
        print_option(option);
    puts("' ;;");
  }
  puts("  esac\n}");
  return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
