// The words and marks on the stage.
#pragma once

#include "app/gui/stage.h"

void labels_show_comparison(const PictureStage *stage, const News *news, Framing target,
                            Framing shapes);
void labels_show_tiles(const Tiles *tiles, Framing framing);

// A line below the box, which says what the view shows or how to use it.
void labels_show_caption(const PictureStage *stage, const News *news, Box box);
