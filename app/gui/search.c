#include "app/gui/search.h"

#include <stdlib.h>

#include "core/memory.h"

typedef struct Letter {
  Order order;
  STAILQ_ENTRY(Letter) link;
} Letter;

struct Search {
  const Options *options;
  void (*wake)(void);
  pthread_t thread;
  int ordered;
  pthread_mutex_t lock; // Of all that follows.
  pthread_cond_t changed;
  STAILQ_HEAD(, Letter) letters;
  bool is_stopping;
  News news;
};

static void publish(Search *search, Session *session) {
  const Facts *new = &session->news.facts, *old = &search->news.facts;
  pthread_mutex_lock(&search->lock);
  bool is_urgent = new->activity != ACTIVITY_RUNNING || new->obeyed != old->obeyed ||
                   (old->generation == 0 && new->generation > 0);
  news_pass(&search->news, &session->news);
  pthread_mutex_unlock(&search->lock);
  if (is_urgent)
    search->wake();
}

// Waits until there is something to do: the letter, or with none, a step. False means to stop.
static bool await_work(Search *search, Session *session, Letter **letter) {
  bool is_running = session->news.facts.activity == ACTIVITY_RUNNING;
  rescue_allow(&session->rescue);
  pthread_mutex_lock(&search->lock);
  while (!is_running && !search->is_stopping && STAILQ_EMPTY(&search->letters))
    pthread_cond_wait(&search->changed, &search->lock);
  *letter = STAILQ_FIRST(&search->letters);
  if (*letter)
    STAILQ_REMOVE_HEAD(&search->letters, link);
  bool goes_on = *letter || !search->is_stopping;
  pthread_mutex_unlock(&search->lock);
  rescue_defer(&session->rescue);
  return goes_on;
}

static void *work(void *context) {
  Search *search = context;
  Session session;
  session_start(&session, search->options);
  for (Letter *letter; await_work(search, &session, &letter); free(letter)) {
    if (letter)
      session_obey(&session, letter->order);
    else
      session_step(&session);
    publish(search, &session);
    session_sample(&session);
    publish(search, &session);
  }
  session_destroy(&session);
  return NULL;
}

Search *search_start(const Options *options, void (*wake)(void), Error *error) {
  Search *search = memory_allocate(1, sizeof *search);
  *search = (Search){.options = options,
                     .wake = wake,
                     .lock = PTHREAD_MUTEX_INITIALIZER,
                     .changed = PTHREAD_COND_INITIALIZER,
                     .letters = STAILQ_HEAD_INITIALIZER(search->letters)};
  int code = pthread_create(&search->thread, NULL, work, search);
  if (code == 0)
    return search;
  error_set(error, "cannot start the search's thread: %s", strerror(code));
  free(search);
  return NULL;
}

void search_stop(Search *search) {
  pthread_mutex_lock(&search->lock);
  search->is_stopping = true;
  pthread_cond_signal(&search->changed);
  pthread_mutex_unlock(&search->lock);
  pthread_join(search->thread, NULL);
  news_destroy(&search->news);
  free(search);
}

void search_order(Search *search, Order order) {
  Letter *letter = memory_allocate(1, sizeof *letter);
  letter->order = order;
  search->ordered++;
  pthread_mutex_lock(&search->lock);
  STAILQ_INSERT_TAIL(&search->letters, letter, link);
  pthread_cond_signal(&search->changed);
  pthread_mutex_unlock(&search->lock);
}

void search_collect(Search *search, News *news) {
  pthread_mutex_lock(&search->lock);
  news_pass(news, &search->news);
  pthread_mutex_unlock(&search->lock);
}

bool search_has_obeyed(const Search *search, const Facts *facts) {
  return facts->obeyed == search->ordered;
}
