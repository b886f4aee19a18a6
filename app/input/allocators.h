// Short of memory, SDL, libexif and Little CMS carry on without a word, to a picture that is blank,
// on its side or in the wrong colours. So they are given allocators that cannot fail.
#pragma once

#include <libexif/exif-mem.h>

// Call it once, before any other use of SDL or Little CMS.
void allocators_install(void);

// The caller unrefs it.
ExifMem *allocators_for_exif(void);
