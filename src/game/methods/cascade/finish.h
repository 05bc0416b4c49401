/* Counts the cascade's nodes that have few positions left, where most of its time goes. */
#ifndef ODDWORD_GAME_METHODS_CASCADE_FINISH_H
#define ODDWORD_GAME_METHODS_CASCADE_FINISH_H

#include "game/methods/cascade/tables.h"

enum {
    FINISH_LENGTH = 5,
    CHUNK = 8192, /* so many nodes fit the L2 cache beside the sieves that they need at once */
};

/* Starts zeroed. */
typedef struct {
    cascade_tables tables;
    work_meter *meter;
    node fours[CHUNK]; /* the children of a chunk of fives */
} finisher;

/* Each function returns false when it is stopped. This one completes the tables. */
bool owi_count_all_met(finisher *state);

/* Fills in the count and the ways of new nodes that have at most FINISH_LENGTH positions left. */
bool owi_finish(finisher *state, position_set left, node nodes[], size_t count);

/* For nodes with more, whose ways are known: adds each term that leaves at most SIEVED_LENGTH. */
bool owi_add_overlaps(finisher *state, position_set left, node nodes[], size_t count);

#endif
