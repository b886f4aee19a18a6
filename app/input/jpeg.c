#include "app/input/formats.h"

#include <jerror.h>
#include <jpeglib.h>
#include <setjmp.h>

enum { EXIF_MARKER = JPEG_APP0 + 1, PROFILE_MARKER = JPEG_APP0 + 2, WHOLE_MARKER = 0xffff };

typedef struct {
  struct jpeg_decompress_struct jpeg;
  struct jpeg_error_mgr handlers;
  jmp_buf escape;
  bool reached_end, lacks_data;
} Reader;

static void on_error(j_common_ptr jpeg) { longjmp(((Reader *)jpeg)->escape, 1); }

static void on_message(j_common_ptr jpeg, int level) {
  (void)level;
  Reader *reader = (Reader *)jpeg;
  reader->reached_end |= jpeg->err->msg_code == JWRN_JPEG_EOF;
  reader->lacks_data |= jpeg->err->msg_code == JWRN_HIT_MARKER;
}

static void read_metadata(j_decompress_ptr jpeg, Decoded *decoded) {
  for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next) {
    Bytes content = {marker->data, marker->data_length};
    if (!decoded->orientation && bytes_hold(content, 0, "Exif"))
      decoded_read_exif(decoded, content);
  }
  JOCTET *icc = NULL;
  unsigned size = 0;
  if (jpeg_read_icc_profile(jpeg, &icc, &size))
    decoded_read_profile(decoded, (Bytes){icc, size});
  free(icc);
  decoded->layout = jpeg->num_components == 4 ? LAYOUT_INKS : LAYOUT_AS_LABELLED;
}

static bool lacks_scans(const struct jpeg_decompress_struct *jpeg) {
  for (int component = 0; jpeg->progressive_mode && component < jpeg->num_components; component++)
    for (int coefficient = 0; coefficient < DCTSIZE2; coefficient++)
      if (jpeg->coef_bits[component][coefficient] != 0)
        return true;
  return false;
}

// Some whole files lack the end marker, so only reading such a file tells.
static bool is_whole(Reader *reader) {
  const struct jpeg_source_mgr *rest = reader->jpeg.src;
  if (!reader->reached_end && memmem(rest->next_input_byte, rest->bytes_in_buffer, "\xff\xd9", 2))
    return true;
  jpeg_read_coefficients(&reader->jpeg);
  return !reader->lacks_data && !lacks_scans(&reader->jpeg);
}

static bool inspect(Reader *reader, Bytes bytes, Decoded *decoded, Error *error) {
  j_decompress_ptr jpeg = &reader->jpeg;
  if (setjmp(reader->escape)) {
    char cause[JMSG_LENGTH_MAX];
    reader->handlers.format_message((j_common_ptr)jpeg, cause);
    return reader->reached_end ? fail_as_truncated(error)
                               : fail(error, "it is damaged or of an unusual kind (%s)", cause);
  }
  jpeg_create_decompress(jpeg);
  jpeg_mem_src(jpeg, bytes.data, bytes.size);
  jpeg_save_markers(jpeg, EXIF_MARKER, WHOLE_MARKER);
  jpeg_save_markers(jpeg, PROFILE_MARKER, WHOLE_MARKER);
  jpeg_read_header(jpeg, TRUE);
  read_metadata(jpeg, decoded);
  return decoded_admit(decoded, jpeg->image_width, jpeg->image_height, error) &&
         (is_whole(reader) || fail_as_truncated(error));
}

bool decode_jpeg(const FileBytes *file, Decoded *decoded, Error *error) {
  Reader reader = {0};
  reader.jpeg.err = jpeg_std_error(&reader.handlers);
  reader.handlers.error_exit = on_error;
  reader.handlers.emit_message = on_message;
  bool sound = inspect(&reader, file->bytes, decoded, error);
  jpeg_destroy_decompress(&reader.jpeg);
  return sound && decoded_load(decoded, IMG_LoadJPG_RW, file->bytes, error);
}
