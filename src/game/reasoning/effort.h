/* Counts a reasoner's work, so that a search can be bounded the same way on every machine, and
 * polls the caller's ow_stop as it goes. */
#ifndef ODDWORD_GAME_REASONING_EFFORT_H
#define ODDWORD_GAME_REASONING_EFFORT_H

#include "game/model/meter.h"
#include "game/reasoning/board.h"

typedef struct {
    work_meter meter;
    uint64_t work; /* in the meter's unit */
    bool stopped;  /* from then on, no rule is tried */
} effort;

/* False once the caller wants the work stopped. */
static inline bool spend(effort *spent, uint64_t work) {
    spent->work += work;
    spent->stopped = spent->stopped || !keep_working(&spent->meter, work);
    return !spent->stopped;
}

/* Spends what it takes to list the steps that a board allows. */
static inline bool look_at(effort *spent, const board *at) {
    return spend(spent, 100 + 8 * at->clues->length * bit_count(at->clues->all));
}

#endif
