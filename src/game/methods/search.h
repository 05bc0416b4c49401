/* The bounded search: finds every box of matches, one by one. kernels/search.c explains how.
 *
 * It is by far the fastest method where the guesses leave few matches. But it visits each box, and
 * a lopsided game can hide billions of them, so it runs on a budget. */
#ifndef ODDWORD_GAME_METHODS_SEARCH_H
#define ODDWORD_GAME_METHODS_SEARCH_H

#include "game/model/meter.h"
#include "game/model/system.h"

/* Returns false to end the search early, which then counts as done. */
typedef bool box_visitor(void *context, word_code box, int64_t weight);

typedef struct {
    box_visitor *visit; /* may be NULL */
    void *context;
    bool one_mistake; /* also visit the boxes that contradict a single answer */
    double budget;

    /* Above 0, this makes the search a probe: it explores a random part of the tree, in proportion
     * to `breadth`, and `work` is an estimate for the whole of it. */
    unsigned breadth;

    double work; /* a result: the same for every kernel */
} search_task;

typedef enum { SEARCH_DONE, SEARCH_OVER_BUDGET, SEARCH_STOPPED } search_outcome;

/* For a search that is not over its budget. */
static inline ow_status status_of(search_outcome outcome) {
    return outcome == SEARCH_DONE ? OW_OK : OW_STOPPED;
}

typedef search_outcome search_function(const parity_system *system, search_task *task,
                                       work_meter *meter);

#endif
