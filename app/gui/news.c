#include "app/gui/news.h"

static void thin_out(History *history) {
  Reading *readings = history->readings;
  history->interval =
      (readings[history->count - 1].seconds - readings[0].seconds) * 2 / HISTORY_LENGTH;
  int kept = 1;
  for (int index = 1; index < history->count; index++)
    if (readings[index].seconds - readings[kept - 1].seconds > history->interval)
      readings[kept++] = readings[index];
  history->count = kept;
}

void history_add(History *history, Reading reading) {
  const Reading *end = history->readings + history->count;
  if (history->count >= 2 && end[-1].seconds - end[-2].seconds <= history->interval)
    history->count--;
  if (history->count == HISTORY_LENGTH)
    thin_out(history);
  history->readings[history->count++] = reading;
}

static void pass_genome(Genome *to, Genome *from) {
  if (!from->shapes)
    return;
  genome_destroy(to);
  *to = *from;
  *from = (Genome){0};
}

static void pass_picture(Picture *to, Picture *from) {
  if (!from->pixels)
    return;
  picture_destroy(to);
  *to = *from;
  *from = (Picture){0};
}

void news_pass(News *to, News *from) {
  to->facts = from->facts;
  pass_genome(&to->best, &from->best);
  pass_genome(&to->working, &from->working);
  pass_picture(&to->photo, &from->photo);
  pass_picture(&to->picture, &from->picture);
  pass_picture(&to->weights, &from->weights);
  if (from->tiles.sheet.pixels) {
    picture_destroy(&to->tiles.sheet);
    to->tiles = from->tiles;
    from->tiles = (Tiles){0};
  }
}

void news_destroy(News *news) {
  genome_destroy(&news->best);
  genome_destroy(&news->working);
  picture_destroy(&news->photo);
  picture_destroy(&news->picture);
  picture_destroy(&news->weights);
  picture_destroy(&news->tiles.sheet);
}
