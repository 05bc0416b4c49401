/* Lists the boxes that a cascade has counted. Its nodes show which steps lead to a match, so this
 * takes a few microseconds for each box. */
#ifndef ODDWORD_GAME_METHODS_CASCADE_VISIT_H
#define ODDWORD_GAME_METHODS_CASCADE_VISIT_H

#include "game/methods/cascade/pool.h"
#include "game/methods/search.h"

/* Asks for a visit to each box, provided that the matches turn out to be few. */
typedef struct {
    box_visitor *visit;
    void *context;
    int64_t most_matches;
    bool is_done; /* a result */
} box_request;

/* `pools` are counted, for the system's own target. */
ow_status owi_visit_boxes(const parity_system *system, const cascade_tables *tables,
                          const pool_set *pools, const box_request *request, work_meter *meter);

#endif
