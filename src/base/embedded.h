/* Files compiled into the binary by cmake/Embed.cmake. */
#ifndef ODDWORD_BASE_EMBEDDED_H
#define ODDWORD_BASE_EMBEDDED_H

#include <stddef.h>

/* An array of these ends with a NULL name. */
typedef struct {
    const char *name;
    const char *bytes;
    size_t size;
    const char *digest; /* of the bytes, in hex */
} owi_embedded_file;

#endif
