// The files behind the run that the app has open.
#pragma once

#include "app/options/options.h"

// Zero is an empty one.
typedef struct {
  char *input;     // The picture's path.
  Outputs outputs; // Has a run file once the run was opened from one, or saved.
  Picture photo;   // The target, at up to a screen's size.
  bool can_grow;   // Whether the working size follows the number of shapes.
} Document;

// Opens a picture, or a run file, over which the options that were given prevail. Destroy both
// results afterwards, also on failure.
bool document_open(Document *document, RunState *state, const char *path, const Options *options,
                   Error *error);
void document_destroy(Document *document);

// Changes the run's options, and its working size if more shapes need more pixels.
void document_amend(const Document *document, RunState *state, const RunOptions *options);

// Writes a drawing or the run, as the extension says. The input is never overwritten.
bool document_write(Document *document, const RunState *state, const char *path, Error *error);

// Writes a picture from which --weights makes the run's weights.
bool document_write_mask(const Document *document, const RunState *state, const char *path,
                         Error *error);
