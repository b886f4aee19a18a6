#include "app/saved/run_file.h"

#include <sys/stat.h>

#include "app/files/json.h"
#include "app/files/whole_file.h"
#include "app/saved/fields.h"
#include "app/saved/seal.h"
#include "app/saved/state.h"

enum { VERSION = 2 };
static const char FORMAT[] = "vitral run";

#define AT(field) offsetof(Outputs, style.field)
static const Field output_fields[] = {
    {"size", FIELD_INTEGER, AT(long_side), 1, MAX_OUTPUT_SIZE, NULL},
    {"duration", FIELD_NUMBER, AT(timelapse.seconds), .most = MAX_TIMELAPSE_SECONDS},
    {"fps", FIELD_INTEGER, AT(timelapse.frame_rate), 1, MAX_FRAME_RATE, NULL},
    {"max_bytes", FIELD_INTEGER, AT(allowance.max_bytes), .most = MAX_PLACEHOLDER_BYTES},
    {"blur", FIELD_FLAG, .offset = AT(allowance.is_blurred)},
    {0}};

static bool is_plain_name(const char *name) {
  return name && name[strspn(name, ".")] && !strchr(name, '/') && !path_is_stream(name);
}

// Only names in the run file's own folder are kept, so that it can never lead anywhere else. For
// any other path, this is NULL.
static json_t *name_beside(const char *run_file, const char *path) {
  if (!path || !is_plain_name(basename(path)))
    return NULL;
  char *beside = path_beside(run_file, basename(path));
  bool is_beside = paths_lead_together(path, beside);
  free(beside);
  return is_beside ? json_string(basename(path)) : NULL;
}

static json_t *outputs_to_json(const Outputs *outputs) {
  json_t *json = fields_to_json(output_fields, outputs), *names = json_array();
  for (int index = 0; index < outputs->drawings.count; index++)
    json_array_append_new(names, name_beside(outputs->run_file, outputs->drawings.paths[index]));
  json_object_set_new(json, "run_file", json_text(basename(outputs->run_file)));
  json_object_set_new(json, "drawings", names);
  json_object_set_new(json, "frames", name_beside(outputs->run_file, outputs->frames));
  return json;
}

bool run_file_write(FILE *stream, const RunState *state, const char *input, const Outputs *outputs,
                    Error *error) {
  json_t *json = json_pack("{ss si si so so}", "format", FORMAT, "version", VERSION, "checksum", 0,
                           "input", json_text(input), "outputs", outputs_to_json(outputs));
  bool is_whole = json_object_update_new(json, state_to_json(state)) == 0;
  if (is_whole) {
    seal_apply(json);
    is_whole = json_dumpf(json, stream, JSON_INDENT(1)) == 0 || ferror(stream);
    fputc('\n', stream);
  }
  json_decref(json);
  return is_whole || fail(error, "out of memory");
}

typedef struct {
  const RunState *state;
  const char *input;
  const Outputs *outputs;
} Record;

static bool write_record(FILE *stream, const void *content, Error *error) {
  const Record *record = content;
  return run_file_write(stream, record->state, record->input, record->outputs, error);
}

bool run_file_save(const Outputs *outputs, const RunState *state, const char *input, Error *error) {
  return whole_file_write(outputs->run_file, write_record, &(Record){state, input, outputs}, error);
}

// A copy under another name leaves the original's drawings and frames alone.
static bool outputs_from_json(const json_t *json, const char *path, Outputs *outputs,
                              Error *error) {
  const json_t *names = json_object_get(json, "drawings");
  const char *frames = json_string_value(json_object_get(json, "frames"));
  const char *own_name = json_string_value(json_object_get(json, "run_file"));
  bool is_original = own_name && strcmp(own_name, basename(path)) == 0;
  outputs->run_file = path_is_stream(path) ? NULL : text_printed("%s", path);
  for (size_t index = 0; index < json_array_size(names); index++) {
    const char *name = json_string_value(json_array_get(names, index));
    if (!is_plain_name(name) || !drawing_has_format(name))
      return fail(error, "\"drawings\" must be plain names of drawings");
    if (is_original)
      paths_add(&outputs->drawings, path_beside(path, name));
  }
  if (frames && !is_plain_name(frames))
    return fail(error, "\"frames\" must be the plain name of a folder");
  if (frames && is_original)
    outputs->frames = path_beside(path, frames);
  return fields_from_json(output_fields, json, outputs, error);
}

// Version 1 had only polygons, of any colour, that could overhang, and a size for its only style.
static void upgrade_version_1(json_t *json) {
  json_object_update_new(
      json_object_get(json, "options"),
      json_pack("{ss sb ss}", "stroke_width", "2:12", "inside", false, "palette", ""));
  json_object_update_missing_new(json_object_get(json, "outputs"),
                                 fields_to_json(output_fields, &(Outputs){.style = default_style}));
}

static bool from_json(json_t *json, const char *path, RunFile *file, Error *error) {
  const char *format = json_string_value(json_object_get(json, "format"));
  const char *input = json_string_value(json_object_get(json, "input"));
  double version = json_number_value(json_object_get(json, "version"));
  if (!format || strcmp(format, FORMAT) != 0)
    return fail(error, "it is not a run file");
  if (version > VERSION)
    return fail(error, "it is of version %g, from a newer vitral; this one reads up to version %d",
                version, VERSION);
  if ((version != 1 && version != VERSION) || !input)
    return fail(error, "it is damaged: its \"version\" or \"input\" is missing or wrong");
  file->input = text_printed("%s", input);
  bool is_intact = seal_is_intact(json);
  if (version == 1)
    upgrade_version_1(json);
  if (!outputs_from_json(json_object_get(json, "outputs"), path, &file->outputs, error) ||
      !state_from_json(json, &file->state, error))
    return fail(error, "it is damaged or was edited: %s", error->message);
  return is_intact || fail(error, "it is damaged or was edited: its checksum does not match");
}

bool run_file_parse(Bytes bytes, const char *path, RunFile *file, Error *error) {
  bytes = bytes_after_mark(bytes);
  json_error_t flaw;
  json_t *json = json_loadb((const char *)bytes.data, bytes.size, JSON_REJECT_DUPLICATES, &flaw);
  *file = (RunFile){0};
  if (!json)
    return fail(error, "it is truncated, damaged or not a run file (JSON in UTF-8): line %d: %s",
                flaw.line, flaw.text);
  bool parsed = from_json(json, path, file, error);
  json_decref(json);
  return parsed;
}

bool run_file_read(const char *path, RunFile *file, Error *error) {
  FileBytes content;
  *file = (RunFile){0};
  bool parsed =
      file_bytes_open(path, &content, error) && run_file_parse(content.bytes, path, file, error);
  file_bytes_close(&content);
  return parsed || fail(error, "cannot read %s: %s", path, error->message);
}

void run_file_destroy(RunFile *file) {
  run_state_destroy(&file->state);
  outputs_destroy(&file->outputs);
  free(file->input);
  file->input = NULL;
}

bool run_file_check_replaceable(const char *path, Error *error) {
  struct stat status;
  if (stat(path, &status) != 0 || status.st_size == 0)
    return true;
  RunFile file;
  bool is_readable = run_file_read(path, &file, error);
  bool is_finished = is_readable && run_state_is_finished(&file.state);
  run_file_destroy(&file);
  if (!is_readable)
    return fail(error, "%s; --force overwrites it", error->message);
  return is_finished || fail(error,
                             "%s holds an unfinished run; 'vitral resume' finishes it, and --force "
                             "overwrites it",
                             path);
}
