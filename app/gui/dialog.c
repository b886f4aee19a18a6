#include "app/gui/dialog.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static void *listen_for_path(void *context) {
  Dialog *dialog = context;
  size_t length = 0;
  for (ssize_t got; (got = read(dialog->answer, dialog->path + length, PATH_MAX - length)) > 0;)
    length += (size_t)got;
  // A newline follows the path.
  dialog->path[length ? length - 1 : 0] = 0;
  dialog->is_answered = true;
  dialog->wake();
  return NULL;
}

// Returns an errno, or 0.
static int spawn(pid_t *process, const char *const *words, int output) {
  posix_spawn_file_actions_t files;
  posix_spawnattr_t attributes;
  sigset_t none;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
  // The child would inherit the signals that are blocked for the rescue.
  sigemptyset(&none);
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
  int code = posix_spawnp(process, words[0], &files, &attributes, (char *const *)words, environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  return code;
}

static void reap(Dialog *dialog) {
  if (dialog->process)
    waitpid(dialog->process, NULL, 0);
  close(dialog->answer);
  dialog->process = 0;
}

bool dialog_show(Dialog *dialog, const char *title, const char *suggestion, void (*wake)(void),
                 Error *error) {
  const char *words[] = {"zenity",     "--file-selection", "--title",
                         title,        "--save",           "--confirm-overwrite",
                         "--filename", suggestion,         NULL};
  if (!suggestion)
    words[4] = NULL;
  int ends[2];
  dialog_dismiss(dialog);
  if (pipe2(ends, O_CLOEXEC) != 0)
    return fail(error, "cannot show the file dialog: %s", strerror(errno));
  *dialog = (Dialog){.answer = ends[0], .wake = wake};
  int code = spawn(&dialog->process, words, ends[1]);
  close(ends[1]);
  code = code ? code : pthread_create(&dialog->listener, NULL, listen_for_path, dialog);
  if (code == 0)
    return true;
  reap(dialog);
  return fail(error, "cannot show the file dialog, which needs the package zenity: %s",
              strerror(code));
}

const char *dialog_take_answer(Dialog *dialog) {
  if (!dialog->process || !dialog->is_answered)
    return NULL;
  dialog_dismiss(dialog);
  return *dialog->path ? dialog->path : NULL;
}

void dialog_dismiss(Dialog *dialog) {
  if (!dialog->process)
    return;
  if (!dialog->is_answered)
    kill(dialog->process, SIGTERM);
  pthread_join(dialog->listener, NULL);
  reap(dialog);
}
