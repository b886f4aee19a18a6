// A run that takes orders. All of it belongs to the search's thread.
#pragma once

#include "app/gui/document.h"
#include "app/gui/gauges.h"
#include "app/gui/recorder.h"
#include "app/job/rescue.h"

typedef enum {
  ORDER_OPEN,
  ORDER_START,
  ORDER_PAUSE,
  ORDER_STEP,
  ORDER_RESTART,
  ORDER_SET_OPTIONS,
  ORDER_SET_WEIGHTS,
  ORDER_SHOW_TILES,
  ORDER_HIDE_TILES,
  ORDER_RECORD,
  ORDER_STOP_RECORDING,
  ORDER_WRITE,
  ORDER_WRITE_MASK,
} OrderKind;

// Owns its path and its weights. Each kind reads only what it needs.
typedef struct {
  OrderKind kind;
  char *path;
  Style style;
  RunOptions options;
  Picture weights; // Without pixels if all are to weigh alike.
} Order;

typedef struct {
  Options options; // For the next file to be opened. Borrows what the command line's owns.
  Document document;
  Run run;
  const EngineType *automatic; // What `auto` stands for, once that is known.
  bool has_failed;             // The engine may not be called.
  bool wants_tiles;
  Gauges gauges;
  Recorder recorder;
  Rescue rescue; // On a signal, saves unsaved work to a spare run file.
  News news;     // Failures end up here, as notices.
} Session;

// Do not move the session afterwards.
void session_start(Session *session, const Options *options);
void session_destroy(Session *session);

// Takes over the order.
void session_obey(Session *session, Order order);

// Searches for a moment. The session must be running.
void session_step(Session *session);

// Takes the measurements that are due, and too slow to hold up a step's news for.
void session_sample(Session *session);
