// The part of the window that shows the pictures: its views, zoom and pan, and the brush.
#pragma once

#include "app/gui/news.h"
#include "render/gl_preview.h"

typedef enum {
  VIEW_SIDE_BY_SIDE,
  VIEW_WIPE,
  VIEW_SHAPES,
  VIEW_ERROR,
  VIEW_OUTLINES,
  VIEW_POPULATION,
  VIEW_COUNT
} ViewKind;

typedef enum { TOOL_HAND, TOOL_BRUSH, TOOL_ERASER, TOOL_COUNT } Tool;

enum { LARGEST_BRUSH = 50 };

// A point in shares of the picture's width and height.
typedef struct {
  double x, y;
} Share;

typedef struct {
  GlPreview preview;
  GLuint photo, picture, weights, sheet; // Textures.
  ViewKind view;
  Tool tool;
  bool shows_working; // The genome that is being annealed, in place of the best.
  int brush_size;     // In percent of the picture's long side, before zooming.
  double zoom;        // 1 fits the pane.
  Share centre;       // What is in the middle of the pane.
  double wipe;        // In shares of the pane's width.
  Framing drawn;      // How the preview has the shapes. Zero when they must be drawn again.
  bool is_wiping, is_painting;
  Share last_dab;
  Picture painted; // The weights.
} PictureStage;

// Destroy it afterwards, also on failure.
bool stage_create(PictureStage *stage, Error *error);
void stage_destroy(PictureStage *stage);

// Takes up what is new, before that is merged into the news that stage_show is given.
void stage_take_news(PictureStage *stage, const News *fresh, const News *old);

// Takes over the picture, if it has pixels.
void stage_take_weights(PictureStage *stage, Picture *weights);

void stage_zoom(PictureStage *stage, double factor);
void stage_fit(PictureStage *stage);

// Draws into a box of a window, and follows the mouse. Returns whether a stroke has ended.
bool stage_show(PictureStage *stage, const News *news, Box box, Box window);
