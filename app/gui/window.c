#include "app/gui/window.h"

#include <GLFW/glfw3.h>
#include <ctype.h>
#include <stdlib.h>

#include "app/gui/actions.h"
#include "app/gui/sheets.h"
#include "app/gui/workspace.h"

// Before scaling for the display.
static const Size FIRST_SIZE = {1280, 760}, LEAST_SIZE = {880, 500};
static const double FRAME_SECONDS = 1.0 / 30;
// Dear ImGui takes a few frames to lay out what an event has changed.
static const double SETTLING_SECONDS = 0.25;
// Without a GPU, frames take the search's processor, so it is left alone this many times as long.
static const double REST_PER_FRAME = 4;

static const char *glfw_reason(void) {
  const char *reason = NULL;
  glfwGetError(&reason);
  return reason ? reason : "no reason given";
}

// GLFW names keys by their place on a US keyboard, but a shortcut goes by the user's own signs.
static int key_as_labelled(int key, int scancode) {
  const char *name = glfwGetKeyName(key, scancode);
  if (!name || name[1] || (key >= GLFW_KEY_0 && key <= GLFW_KEY_9))
    return key;
  return *name == '+' ? '=' : toupper((unsigned char)*name);
}

static void on_key(GLFWwindow *window, int key, int scancode, int change, int modifiers) {
  if (change == GLFW_PRESS && !ui_is_typing())
    actions_press_key(glfwGetWindowUserPointer(window), key_as_labelled(key, scancode),
                      modifiers & GLFW_MOD_CONTROL);
}

static void on_drop(GLFWwindow *window, int count, const char **paths) {
  App *app = glfwGetWindowUserPointer(window);
  if (count == 1)
    app_receive(app, paths[0]);
  else
    app_notify(app, true, &(Error){"drop one picture or run at a time"});
}

static void on_close(GLFWwindow *window) { app_depart(glfwGetWindowUserPointer(window), NULL); }

static float scale_of(GLFWwindow *window) {
  float scale = 1;
  glfwGetWindowContentScale(window, &scale, NULL);
  return scale;
}

static bool open_window(App *app, Error *error) {
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
  app->window = glfwCreateWindow(FIRST_SIZE.width, FIRST_SIZE.height, "vitral", NULL, NULL);
  if (!app->window)
    return fail(error, "cannot open a window with OpenGL 3.3 (%s); vitral needs none",
                glfw_reason());
  float scale = scale_of(app->window);
  glfwSetWindowSizeLimits(app->window, (int)((float)LEAST_SIZE.width * scale),
                          (int)((float)LEAST_SIZE.height * scale), GLFW_DONT_CARE, GLFW_DONT_CARE);
  glfwSetWindowUserPointer(app->window, app);
  glfwSetKeyCallback(app->window, on_key);
  glfwSetDropCallback(app->window, on_drop);
  glfwSetWindowCloseCallback(app->window, on_close);
  glfwMakeContextCurrent(app->window);
  glfwSwapInterval(1);
  gl_load_functions(glfwGetProcAddress);
  return stage_create(&app->stage, error);
}

// Setting a title causes an event, so it is set only when it changes.
static void update_title(const App *app, char **shown) {
  static const char *const activities[] = {"", "running", "paused", "finished"};
  const Facts *facts = &app->news.facts;
  char *title = !app_has_run(app)
                    ? text_printed("vitral")
                    : text_printed("%s%s (%s) - vitral", facts->has_unsaved_work ? "*" : "",
                                   basename(*facts->run_file ? facts->run_file : facts->input),
                                   activities[facts->activity]);
  if (!*shown || strcmp(title, *shown) != 0)
    glfwSetWindowTitle(app->window, title);
  free(*shown);
  *shown = title;
}

// Returns how long it took.
static double draw_frame(App *app) {
  double start = glfwGetTime();
  app_update(app);
  Box window = ui_begin_frame(scale_of(app->window));
  gl_preview_clear(theme.ground);
  if (app_has_run(app))
    workspace_show(app, window);
  else
    sheets_show_welcome(app, window);
  sheets_show(app, window);
  ui_end_frame();
  glFinish();
  double seconds = glfwGetTime() - start;
  glfwSwapBuffers(app->window);
  return seconds;
}

// Sleeps until an event, or until there is something new to draw.
static void rest(const App *app, double frame_seconds, double *settled) {
  double now = glfwGetTime(), seconds = INFINITY;
  if (app->news.facts.activity == ACTIVITY_RUNNING)
    seconds = fmax(FRAME_SECONDS - frame_seconds, REST_PER_FRAME * frame_seconds);
  else if (*app->notice.words.message)
    seconds = fmax(FRAME_SECONDS, app->notice_expires - now);
  if (now < *settled)
    seconds = FRAME_SECONDS;
  if (isinf(seconds))
    glfwWaitEvents();
  else
    glfwWaitEventsTimeout(seconds);
  if (glfwGetTime() < now + seconds)
    *settled = glfwGetTime() + frame_seconds + SETTLING_SECONDS;
}

static void loop(App *app) {
  char *title = NULL;
  double settled = 0, frame_seconds = 0;
  ui_start(app->window);
  for (glfwPostEmptyEvent(); !app->is_over; update_title(app, &title)) {
    rest(app, frame_seconds, &settled);
    frame_seconds = draw_frame(app);
  }
  glfwHideWindow(app->window);
  ui_stop();
  free(title);
}

bool window_run(const Options *options, Error *error) {
  if (!glfwInit())
    return fail(error, "there is no display (%s); vitral does the same with none", glfw_reason());
  // The search starts first, to work while the window opens.
  App app = {.search = search_start(options, glfwPostEmptyEvent, error),
             .style = options->outputs.style};
  if (app.search && options->inputs.count > 0)
    app_open(&app, options->inputs.paths[0]);
  bool is_open = app.search && open_window(&app, error);
  if (is_open)
    loop(&app);
  dialog_dismiss(&app.dialog);
  if (app.search)
    search_stop(app.search);
  stage_destroy(&app.stage);
  news_destroy(&app.news);
  glfwTerminate();
  return is_open;
}
