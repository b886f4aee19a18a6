#include "app/mpi/member.h"

#include <stdio.h>

#include "app/files/json.h"

Identity identity_of(const Engine *engine) {
  Identity identity = {.rank = link_place()->rank, .device = engine->device};
  memcpy(identity.host, link_place()->host, sizeof identity.host);
  snprintf(identity.engine, sizeof identity.engine, "%s", engine->type->name);
  return identity;
}

void member_put_outcome(Parcel *parcel, const Error *failure) {
  bool has_failed = failure != NULL;
  parcel_put(parcel, &has_failed, sizeof has_failed);
  if (!has_failed)
    return;
  Error error = {0};
  error_set(&error, "rank %d on %s: %s", link_place()->rank, link_place()->host, failure->message);
  parcel_put(parcel, &error, sizeof error);
}

bool member_take_outcome(Parcel *parcel, Error *error) {
  bool has_failed = false;
  parcel_take(parcel, &has_failed, sizeof has_failed);
  if (has_failed)
    parcel_take(parcel, error, sizeof *error);
  return !has_failed;
}

bool member_take_report(Member *member, Parcel *parcel, Error *error) {
  if (!member_take_outcome(parcel, error))
    return false;
  Effort *last = &member->last, *total = &member->total;
  parcel_take(parcel, last, sizeof *last);
  total->evaluations += last->evaluations;
  total->working_seconds += last->working_seconds;
  total->traffic.waiting_seconds += last->traffic.waiting_seconds;
  total->traffic.bytes_sent += last->traffic.bytes_sent;
  if (!*member->identity.engine)
    parcel_take(parcel, &member->identity, sizeof member->identity);
  return true;
}

static json_t *member_to_json(const Member *member, double share) {
  const Identity *identity = &member->identity;
  const Effort *total = &member->total;
  return json_pack("{si so ss so sf sf sf sI}", "rank", identity->rank, "host",
                   json_text(identity->host), "engine", identity->engine, "device",
                   json_text(identity->device.name), "share", share, "working_seconds",
                   total->working_seconds, "waiting_seconds", total->traffic.waiting_seconds,
                   "bytes_sent", (json_int_t)total->traffic.bytes_sent);
}

void members_describe(const Member *members, int count, json_t *result) {
  uint64_t evaluations = 0;
  for (int index = 0; index < count; index++)
    evaluations += members[index].total.evaluations;
  json_t *list = json_array();
  for (const Member *member = members; member < members + count; member++) {
    double share =
        evaluations ? (double)member->total.evaluations / (double)evaluations : 1.0 / count;
    json_array_append_new(list, member_to_json(member, share));
  }
  json_object_set_new(result, "ranks", json_integer(link_place()->ranks));
  json_object_set_new(result, "per_rank", list);
}
