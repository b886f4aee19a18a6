// The desktop's file dialog, which zenity shows while the app carries on.
#pragma once

#include <limits.h>
#include <pthread.h>
#include <stdatomic.h>
#include <sys/types.h>

#include "core/error.h"

// Zero is one that is not open.
typedef struct {
  pid_t process;
  int answer; // The pipe that the path comes through.
  pthread_t listener;
  void (*wake)(void);
  atomic_bool is_answered;
  char path[PATH_MAX + 1];
} Dialog;

// With a suggested path it asks where to save, and with NULL, what to open. `wake` is called from
// another thread when the user is done.
bool dialog_show(Dialog *dialog, const char *title, const char *suggestion, void (*wake)(void),
                 Error *error);

// The path that the user chose, once; otherwise NULL. It lasts until the next dialog_show.
const char *dialog_take_answer(Dialog *dialog);

void dialog_dismiss(Dialog *dialog);
