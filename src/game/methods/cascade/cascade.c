/* A node is a set of positions that are left, and the guesses that they must yet meet. The first of
 * those is the pivot. An odd number of the positions must take the pivot's class, so
 *
 *     count(node) = SUM_(odd sets T of positions) overlap_factor(|T|) * count(node after T's steps)
 *
 * Nothing is ever ruled out for the rest of a word, as it is in the search. So a node's count does
 * not depend on how it was reached, and equal nodes merge.
 *
 * Nodes are made from the whole word down, and counted from the bottom up. Those with few positions
 * left are too many to keep: each pool of them is filled, counted and passed up in one go. */
#include "game/methods/cascade/cascade.h"

#include "game/methods/cascade/finish.h"
#include "game/methods/cascade/pool.h"
#include "game/methods/cascade/visit.h"
#include "game/methods/join/join.h"

#include <stdlib.h>

enum { POOL_WORK = 1000, LINK_WORK = 10 };

typedef struct {
    finisher bottom;
    pool_set pools;
} cascade;

static ow_status fill(cascade *state, position_set left, uint32_t lengths, bool by_ways) {
    if (!owi_fill_pool(&state->pools, &state->bottom.tables, left, lengths, by_ways)) {
        return OW_NO_MEMORY;
    }
    return keep_working(state->bottom.meter, POOL_WORK + LINK_WORK * state->pools.link_count)
               ? OW_OK
               : OW_STOPPED;
}

/* A parent is longer by an odd number. The same pool always comes out, with the same links. */
static ow_status fill_from_all(cascade *state, position_set left) {
    return fill(state, left, 0xAAAAU << bit_count(left), false);
}

static ow_status go_down(cascade *state) {
    const position_set whole = state->bottom.tables.whole;
    FOR_EACH_SUBSET(left, whole) {
        if (left == whole || bit_count(left) <= FINISH_LENGTH) {
            continue;
        }
        const ow_status status = fill_from_all(state, left);
        if (status != OW_OK) {
            return status;
        }
        if (!owi_keep_pool(&state->pools, left, state->pools.fresh)) {
            return OW_NO_MEMORY;
        }
    }
    return OW_OK;
}

/* Passes up the terms that lead to `left`, which is too short to be kept, from one length. */
static ow_status finish_pool(cascade *state, position_set left, unsigned parent_length) {
    const bool are_ways_known = parent_length > FINISH_LENGTH + 1;
    const ow_status status = fill(state, left, 1U << parent_length, are_ways_known);
    if (status != OW_OK) {
        return status;
    }
    const pool *fresh = &state->pools.fresh;
    if (!owi_finish(&state->bottom, left, fresh->nodes, fresh->count)) {
        return OW_STOPPED;
    }
    owi_pass_up(&state->pools, left, fresh->nodes);
    return OW_OK;
}

/* Adds a kept pool's last terms, and passes it up. Its links take less time to find again than
 * they would take memory to keep. */
static ow_status complete_pool(cascade *state, position_set left) {
    const pool *kept = &state->pools.kept[left];
    if (!owi_add_overlaps(&state->bottom, left, kept->nodes, kept->count)) {
        return OW_STOPPED;
    }
    const ow_status status = fill_from_all(state, left);
    if (status == OW_OK) {
        owi_pass_up(&state->pools, left, kept->nodes);
    }
    return status;
}

static ow_status go_up(cascade *state) {
    const position_set whole = state->bottom.tables.whole;
    ow_status status = OW_OK;
    for (unsigned length = FINISH_LENGTH + 1; length <= bit_count(whole); length++) {
        FOR_EACH_SUBSET(left, whole) {
            if (status == OW_OK && bit_count(left) == FINISH_LENGTH - length % 2) {
                status = finish_pool(state, left, length);
            }
        }
        FOR_EACH_SUBSET(left, whole) {
            if (status == OW_OK && bit_count(left) == length) {
                status = complete_pool(state, left);
            }
        }
    }
    return status;
}

/* Leaves the counts in the pool of the whole word. */
static ow_status count_targets(cascade *state, const guess_mask targets[], size_t count) {
    const cascade_tables *tables = &state->bottom.tables;
    node roots[OW_MAX_GUESSES];
    for (size_t n = 0; n < count; n++) {
        start_node(&roots[n], targets[n], hash_of(tables, targets[n]));
    }
    if (bit_count(tables->whole) <= FINISH_LENGTH &&
        !owi_finish(&state->bottom, tables->whole, roots, count)) {
        return OW_STOPPED;
    }
    if (!owi_keep_pool(&state->pools, tables->whole, (pool){roots, count})) {
        return OW_NO_MEMORY;
    }
    const ow_status status = go_down(state);
    return status == OW_OK ? go_up(state) : status;
}

static ow_status count_in_groups(cascade *state, parity_system system, const guess_mask targets[],
                                 size_t target_count, size_t room, int64_t counts[]) {
    ow_status status = OW_OK;
    for (size_t done = 0, group = target_count; done < target_count && status == OW_OK;) {
        group = MIN(group, target_count - done);
        owi_empty_pools(&state->pools, room);
        status = count_targets(state, targets + done, group);
        const pool *roots = &state->pools.kept[state->bottom.tables.whole];
        for (size_t n = 0; n < group && status == OW_OK; n++) {
            counts[done++] = (int64_t)roots->nodes[n].count * state->bottom.tables.known_weight;
        }
        if (state->pools.is_out_of_room && group > 1) {
            group = (group + 1) / 2;
            status = OW_OK;
        } else if (state->pools.is_out_of_room) {
            owi_empty_pools(&state->pools, 0);
            system.target = targets[done];
            status = owi_join(&system, NULL, state->bottom.meter, &counts[done++]);
        }
    }
    return status;
}

/* Whatever this returns, the caller frees `*state`. */
static ow_status start(cascade **state, const parity_system *system, work_meter *meter) {
    *state = calloc(1, sizeof **state);
    if (*state == NULL) {
        return OW_NO_MEMORY;
    }
    finisher *bottom = &(*state)->bottom;
    bottom->meter = meter;
    const ow_status status = owi_fill_tables(&bottom->tables, system, meter);
    return status == OW_OK && !owi_count_all_met(bottom) ? OW_STOPPED : status;
}

static void free_cascade(cascade *state) {
    if (state != NULL) {
        owi_empty_pools(&state->pools, 0);
        free(state->bottom.tables.sieves);
        free(state);
    }
}

ow_status owi_cascade_targets(const parity_system *system, const guess_mask targets[],
                              size_t target_count, size_t room, work_meter *meter,
                              int64_t counts[]) {
    cascade *state = NULL;
    ow_status status = start(&state, system, meter);
    if (status == OW_OK) {
        status = count_in_groups(state, *system, targets, target_count, room, counts);
    }
    free_cascade(state);
    return status;
}

ow_status owi_cascade(const parity_system *system, box_request *request, work_meter *meter,
                      int64_t *count) {
    cascade *state = NULL;
    ow_status status = start(&state, system, meter);
    if (status == OW_OK) {
        status = count_in_groups(state, *system, &system->target, 1, CASCADE_ROOM, count);
    }
    if (status == OW_OK && request != NULL && *count <= request->most_matches &&
        state->pools.kept[state->bottom.tables.whole].count > 0) { /* or else the join counted */
        status = owi_visit_boxes(system, &state->bottom.tables, &state->pools, request, meter);
        request->is_done = true;
    }
    free_cascade(state);
    return status;
}
