#include "app/engine_list.h"

#include <stdio.h>

#include "app/files/json.h"
#include "app/run/engines.h"

typedef struct {
  const char *name;
  bool available;
  Device device;
  Error reason;
} Entry;

static json_t *entry_to_json(const Entry *entry) {
  if (!entry->available)
    return json_pack("{ss sb so}", "engine", entry->name, "available", false, "reason",
                     json_text(entry->reason.message));
  return json_pack("{ss sb so so sb}", "engine", entry->name, "available", true, "device",
                   json_text(entry->device.name), "driver", json_text(entry->device.driver),
                   "software", entry->device.is_software);
}

static void entry_print(const Entry *entry) {
  if (entry->available)
    printf("%-7s %s; %s%s\n", entry->name, entry->device.name, entry->device.driver,
           entry->device.is_software ? " (in software, so auto passes it over)" : "");
  else
    printf("%-7s unavailable: %s\n", entry->name, entry->reason.message);
}

bool engine_list_print(Resources resources, bool as_json, Error *error) {
  json_t *list = as_json ? json_array() : NULL;
  for (int choice = 1; engine_name(choice); choice++) {
    Entry entry = {.name = engine_name(choice)};
    entry.available = engine_type(choice)->probe(resources, &entry.device, &entry.reason);
    if (as_json)
      json_array_append_new(list, entry_to_json(&entry));
    else
      entry_print(&entry);
  }
  return !as_json || json_print_line(json_pack("{so}", "engines", list), error);
}
