/* Carries requests from one reader to the workers, and their replies to one writer in the same
 * order. It holds only so many, so the reader waits for a slow writer. */
#ifndef ODDWORD_BATCH_CONVEYOR_H
#define ODDWORD_BATCH_CONVEYOR_H

#include "api/reply.h"

typedef struct {
    char *body; /* from malloc; NULL if it could not be kept */
    size_t size;
    api_reply reply;
    bool answered; /* the conveyor's own */
} batch_job;

typedef struct conveyor conveyor;

/* NULL when memory runs out. */
conveyor *conveyor_create(unsigned workers);

/* Also frees the jobs that are left. No thread may still use it. */
void conveyor_free(conveyor *belt);

/* For the reader. Waits for room, and takes over `body`. False once halted. */
bool conveyor_put(conveyor *belt, char *body, size_t size);

/* For the reader: no job will follow. */
void conveyor_close(conveyor *belt);

/* For a worker. Hands back the job that it has `answered`, unless that is NULL, and waits for
 * another. NULL when there will be none. */
batch_job *conveyor_next_job(conveyor *belt, batch_job *answered);

/* For the writer. Frees the jobs that it was last given, and waits for the next answered ones.
 * Returns how many there are from `*jobs` on: 0 when all have been given. */
size_t conveyor_next_replies(conveyor *belt, const batch_job **jobs);

/* For the writer: turns the reader and the workers away. */
void conveyor_halt(conveyor *belt);

bool conveyor_is_halted(const conveyor *belt);

#endif
