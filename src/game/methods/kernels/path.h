/* The state of a search, which search.c and ending.h share. */
#ifndef ODDWORD_GAME_METHODS_KERNELS_PATH_H
#define ODDWORD_GAME_METHODS_KERNELS_PATH_H

#include "base/random.h"
#include "game/methods/costs.h"
#include "game/methods/kernels/row.h"
#include "game/methods/search.h"

/* The classes chosen so far. */
typedef struct {
    guess_mask unmet; /* the guesses whose answers they do not give */
    word_code box;
    int64_t weight;
    position_set left;
} path;

typedef struct {
    const position *positions;
    search_task *task;
    work_meter *meter;
    search_outcome outcome;
    uint64_t unbilled_work;

    /* For a probe: how many nodes of the whole tree the present one stands for, and how many have
     * been met so far, by the number of positions left. */
    double scale;
    double met[OW_MAX_LENGTH];
    random_stream stream;
} search;

static ALWAYS_INLINE path extended(const search *state, const path *so_far, unsigned i,
                                   unsigned index) {
    const letter_class *class = &state->positions[i].classes[index];
    return (path){so_far->unmet ^ class->mask, so_far->box | class->least,
                  so_far->weight * class->weight, so_far->left ^ 1U << i};
}

/* Here and in all the search's functions, false unwinds it. */
static ALWAYS_INLINE bool report(search *state, const path *whole) {
    const search_task *task = state->task;
    state->unbilled_work += BOX_WORK;
    return task->visit == NULL || task->visit(task->context, whole->box, whole->weight);
}

#endif
