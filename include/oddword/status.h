/* How liboddword reports failure, and how a caller interrupts it.
 *
 * The library does no I/O, keeps no mutable global state and never ends the process. Any function
 * may run on many threads at once, as long as no two calls write to the same object. */
#ifndef ODDWORD_STATUS_H
#define ODDWORD_STATUS_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/* On any status but OW_OK, results are unspecified and nothing is left to free. */
typedef enum {
    OW_OK,
    OW_INVALID,   /* an argument breaks the function's contract */
    OW_NO_MEMORY, /* an allocation failed */
    OW_STOPPED,   /* the caller's ow_stop asked for it */
} ow_status;

/* A short static description in English. */
const char *ow_status_text(ow_status status);

/* Long work calls `requested` on the calling thread, every few milliseconds at least, and gives up
 * with OW_STOPPED once it returns true. Pass NULL for work that is never to be stopped. */
typedef struct {
    bool (*requested)(void *context);
    void *context;
} ow_stop;

#ifdef __cplusplus
}
#endif

#endif
