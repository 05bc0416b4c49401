/* One-line helpers that every layer uses. */
#ifndef ODDWORD_BASE_COMMON_H
#define ODDWORD_BASE_COMMON_H

#include <oddword/status.h>

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Both evaluate an argument twice. */
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

#define PRINTF_LIKE(format_at, arguments_at)                                                       \
    __attribute__((format(printf, format_at, arguments_at)))

#define ALWAYS_INLINE inline __attribute__((always_inline))

#define PRAGMA(text) _Pragma(#text)
#define UNROLL(times) PRAGMA(GCC unroll times)

static inline bool stop_requested(const ow_stop *stop) {
    return stop != NULL && stop->requested(stop->context);
}

#endif
