#include "app/gui/session.h"

#include <stdlib.h>

#include "app/gui/amend.h"
#include "app/run/engine_choice.h"
#include "app/run/engines.h"
#include "app/saved/spare.h"
#include "interop/hybrid_engine.h"

static void notify(Session *session, bool is_error, const Error *words) {
  Notice *notice = &session->news.facts.notice;
  *notice = (Notice){notice->number + 1, is_error, *words};
}

static void break_down(Session *session, const Error *error) {
  notify(session, true, error);
  session->has_failed = true;
  session->news.facts.activity = ACTIVITY_PAUSED;
}

static void set_path(char *field, const char *path) {
  snprintf(field, PATH_MAX, "%s", path ? path : "");
}

static void tell_progress(Session *session) {
  const Run *run = &session->run;
  Facts *facts = &session->news.facts;
  if (run_is_finished(run))
    facts->activity = ACTIVITY_FINISHED;
  // What stays on the screen must be up to date.
  if (facts->activity != ACTIVITY_RUNNING)
    session->gauges.next_error = 0;
  facts->generation = run->state.pace.generation;
  facts->seconds = run->state.pace.seconds;
  facts->engine = session->has_failed ? NULL : run->engine->type->name;
  gauges_read_error(&session->gauges, run, &session->news);
}

static void tell_problem(Session *session) {
  const RunState *state = &session->run.state;
  News problem = {.facts = session->news.facts, .picture = picture_copy(&state->picture)};
  problem.facts.options = state->options;
  problem.facts.size = (Size){state->picture.width, state->picture.height};
  problem.facts.has_weights = state->weights.pixels != NULL;
  problem.weights =
      state->weights.pixels ? picture_copy(&state->weights) : weights_even(problem.facts.size);
  news_pass(&session->news, &problem);
}

// Timing the engines would hold up the first shapes, and then each stroke of the brush.
static const EngineType *choose_engine(Session *session, const RunState *state) {
  if (state->options.engine > 0)
    return engine_type(state->options.engine);
  Problem problem = run_state_problem(state);
  Resources resources = state->options.resources;
  if (!session->automatic)
    session->automatic = engine_passes_check(&hybrid_engine, &problem, resources)
                             ? &hybrid_engine
                             : engine_for(0, &problem, (Budget){0}, resources);
  return session->automatic;
}

static void launch(Session *session, RunState state, Activity activity) {
  Error error;
  Facts *facts = &session->news.facts;
  facts->activity = activity == ACTIVITY_PAUSED ? ACTIVITY_PAUSED : ACTIVITY_RUNNING;
  facts->costs = (Stopwatch){0};
  session->gauges = (Gauges){0};
  session->has_failed = false;
  if (run_start_on(&session->run, state, choose_engine(session, &state), &error))
    facts->device = session->run.engine->device;
  else
    break_down(session, &error);
  tell_problem(session);
  tell_progress(session);
}

static void record(Session *session, const char *folder, Style style) {
  Error error;
  Recorder *recorder = &session->recorder;
  if (!recorder_start(recorder, &session->run, folder, style, session->document.input, &error))
    notify(session, true, &error);
}

static void film(Session *session, RunStep step) {
  Error words;
  bool is_sound = recorder_follow(&session->recorder, &session->run, step, &words);
  session->news.facts.is_recording = recorder_is_on(&session->recorder);
  if (!session->news.facts.is_recording)
    notify(session, !is_sound, &words);
}

static void adopt(Session *session, Document document, RunState state) {
  Facts *facts = &session->news.facts;
  const Emphasis *emphasis = &session->options.emphasis;
  recorder_stop(&session->recorder);
  run_destroy(&session->run);
  document_destroy(&session->document);
  session->document = document;
  *facts = (Facts){.obeyed = facts->obeyed, .notice.number = facts->notice.number + 1};
  facts->style = document.outputs.style;
  set_path(facts->input, document.input);
  set_path(facts->run_file, document.outputs.run_file);
  set_path(facts->mask, emphasis->focus_count ? NULL : emphasis->mask);
  picture_destroy(&session->news.photo);
  session->news.photo = picture_copy(&document.photo);
  // The command line speaks of the first file only.
  session->options.emphasis = (Emphasis){0};
  session->options.given = 0;
  // Merely to look at a saved run must not change it.
  launch(session, state, document.outputs.run_file ? ACTIVITY_PAUSED : ACTIVITY_RUNNING);
  if (session->options.frames)
    record(session, session->options.frames, document.outputs.style);
  session->options.frames = NULL;
}

static void open_file(Session *session, const char *path) {
  Error error;
  Document document;
  RunState state;
  if (document_open(&document, &state, path, &session->options, &error)) {
    adopt(session, document, state);
    return;
  }
  notify(session, true, &error);
  document_destroy(&document);
  run_state_destroy(&state);
}

// Gives the run a working engine, and something left to do.
static void carry_on(Session *session, Activity activity) {
  session->news.facts.activity = activity;
  if (!session->has_failed && !run_is_finished(&session->run))
    return;
  RunState state = run_stop(&session->run);
  if (run_state_is_finished(&state))
    amend_to_endless(&state);
  launch(session, state, activity);
}

static void step_once(Session *session) {
  carry_on(session, ACTIVITY_PAUSED);
  if (session->has_failed)
    return;
  run_shorten_step(&session->run);
  session->gauges.next_tiles = 0;
  session_step(session);
}

static void restart(Session *session) {
  RunState state = run_stop(&session->run);
  amend_to_blank(&state);
  session->news.facts.history = (History){0};
  launch(session, state, session->news.facts.activity);
}

static void set_options(Session *session, const RunOptions *options) {
  Activity activity = session->has_failed ? ACTIVITY_RUNNING : session->news.facts.activity;
  RunState state = run_stop(&session->run);
  int old_engine = state.options.engine;
  document_amend(&session->document, &state, options);
  launch(session, state, activity);
  if (session->has_failed && options->engine != old_engine) {
    state = run_stop(&session->run);
    state.options.engine = old_engine;
    launch(session, state, activity);
  }
  session->options.run.search = options->search;
  session->options.run.engine = session->run.state.options.engine;
  session->news.facts.has_unsaved_work = true;
}

static void set_weights(Session *session, Picture weights) {
  RunState state = run_stop(&session->run);
  // The run may have grown while the stroke was on its way.
  Size size = {state.picture.width, state.picture.height};
  amend_weights(&state, weights.pixels ? picture_resize(&weights, size) : weights);
  set_path(session->news.facts.mask, NULL);
  session->news.facts.has_unsaved_work = true;
  launch(session, state, session->news.facts.activity);
}

static void write_file(Session *session, const Order *order) {
  Error words;
  Document *document = &session->document;
  Facts *facts = &session->news.facts;
  bool is_mask = order->kind == ORDER_WRITE_MASK;
  document->outputs.style = order->style;
  bool is_written = is_mask
                        ? document_write_mask(document, &session->run.state, order->path, &words)
                        : document_write(document, &session->run.state, order->path, &words);
  if (is_written)
    error_set(&words, "Saved %s", order->path);
  notify(session, !is_written, &words);
  if (is_written && is_mask)
    set_path(facts->mask, order->path);
  if (is_written && path_has_extension(order->path, "vitral")) {
    set_path(facts->run_file, order->path);
    facts->has_unsaved_work = false;
  }
}

static void obey_on_run(Session *session, const Order *order) {
  switch (order->kind) {
  case ORDER_START:
    carry_on(session, ACTIVITY_RUNNING);
    break;
  case ORDER_PAUSE:
    session->news.facts.activity = ACTIVITY_PAUSED;
    tell_progress(session);
    break;
  case ORDER_STEP:
    step_once(session);
    break;
  case ORDER_RESTART:
    restart(session);
    break;
  case ORDER_SET_OPTIONS:
    set_options(session, &order->options);
    break;
  case ORDER_SET_WEIGHTS:
    set_weights(session, order->weights);
    break;
  case ORDER_RECORD:
    record(session, order->path, order->style);
    break;
  case ORDER_STOP_RECORDING:
    recorder_stop(&session->recorder);
    break;
  default:
    write_file(session, order);
  }
}

void session_obey(Session *session, Order order) {
  if (order.kind == ORDER_OPEN) {
    open_file(session, order.path);
  } else if (order.kind == ORDER_SHOW_TILES || order.kind == ORDER_HIDE_TILES) {
    session->wants_tiles = order.kind == ORDER_SHOW_TILES;
    session->gauges.next_tiles = 0;
  } else if (session->document.input) {
    obey_on_run(session, &order);
  }
  session->news.facts.is_recording = recorder_is_on(&session->recorder);
  session->news.facts.obeyed++;
  picture_destroy(&order.weights);
  free(order.path);
}

void session_step(Session *session) {
  Error error;
  RunStep step;
  Run *run = &session->run;
  gauges_begin_step(&session->gauges, run, &session->news.facts);
  rescue_allow(&session->rescue);
  bool advanced = run_begin_step(run, &step, &error);
  rescue_defer(&session->rescue);
  if (advanced && run_end_step(run, step, &error)) {
    gauges_end_step(&session->gauges, run, step, &session->news.facts);
    session->news.facts.has_unsaved_work = true;
    if (recorder_is_on(&session->recorder))
      film(session, step);
  } else {
    break_down(session, &error);
  }
  tell_progress(session);
}

void session_sample(Session *session) {
  Error error;
  if (!session->document.input || session->has_failed ||
      gauges_sample(&session->gauges, &session->run, session->wants_tiles, &session->news, &error))
    return;
  break_down(session, &error);
  tell_progress(session);
}

static void save_spare(void *context) {
  Session *session = context;
  if (!session->news.facts.has_unsaved_work)
    return;
  Error error;
  const Document *document = &session->document;
  char *path = spare_write(&document->outputs, &session->run.state, document->input, &error);
  if (path)
    error_set(&error, "keeping the run in %s", path);
  fprintf(stderr, "vitral-gui: %s\n", error.message);
  free(path);
}

void session_start(Session *session, const Options *options) {
  *session = (Session){.options = *options};
  rescue_enlist(&session->rescue, save_spare, session);
}

void session_destroy(Session *session) {
  rescue_dismiss(&session->rescue);
  recorder_stop(&session->recorder);
  run_destroy(&session->run);
  document_destroy(&session->document);
  news_destroy(&session->news);
}
