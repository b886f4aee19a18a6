// The search's own thread. Orders go in, between generations, and news comes out. No call here
// waits for a generation, except search_stop.
#pragma once

#include "app/gui/session.h"

typedef struct Search Search;

// `wake` is called, on the search's thread, for news that should not wait for the next frame.
// The options must outlive the search. Returns NULL on failure.
Search *search_start(const Options *options, void (*wake)(void), Error *error);

// Waits until every order has been obeyed.
void search_stop(Search *search);

// Takes over the order.
void search_order(Search *search, Order order);

// Moves what is new into `news`, as news_pass does.
void search_collect(Search *search, News *news);

// Whether these facts take every order into account.
bool search_has_obeyed(const Search *search, const Facts *facts);
