#include "game/methods/cascade/visit.h"

#include "game/methods/cascade/finish.h"

#include <stdlib.h>
#include <string.h>

enum { LIVE_BITS = 24, STEP_WORK = 10 };

typedef struct {
    const cascade_tables *tables;
    const box_request *request;
    work_meter *meter;
    bool is_stopped;
    uint64_t live[(1 << LIVE_BITS) / 64]; /* a bitmap of the kept nodes that have a match */
} walk;

/* The classes chosen so far. */
typedef struct {
    guess_mask unmet;
    uint32_t hash;
    position_set left;
    word_code box;
    int64_t weight;
} path;

static uint32_t live_bit(position_set left, uint32_t hash) {
    return (hash ^ left * 0x9E3779B9U) >> (32 - LIVE_BITS);
}

static bool may_match(const walk *state, const path *so_far) {
    const cascade_tables *tables = state->tables;
    const unsigned length = bit_count(so_far->left);
    if (length == SIEVED_LENGTH) {
        return passes_sieve(tables, so_far->left, so_far->hash);
    }
    const uint32_t bit = live_bit(so_far->left, so_far->hash);
    return length <= FINISH_LENGTH || state->live[bit / 64] >> bit % 64 & 1;
}

static bool branch(walk *state, const path *so_far, const letter_set closed[]);

/* False ends the walk. `closed` has the letters whose boxes an earlier branch has visited. */
static bool take(walk *state, const path *so_far, const letter_set closed[], unsigned i,
                 size_t index) {
    const letter_class *class = &state->tables->positions[i].classes[index];
    if ((class->letters & ~closed[i]) == 0) {
        return true;
    }
    const path next = {
        so_far->unmet ^ class->mask, so_far->hash ^ step_of_class(state->tables, i, index)->hash,
        so_far->left ^ 1U << i, so_far->box | class->least, so_far->weight * class->weight};
    return !may_match(state, &next) || branch(state, &next, closed);
}

static bool branch(walk *state, const path *so_far, const letter_set closed[]) {
    const position *positions = state->tables->positions;
    if (!keep_working(state->meter, STEP_WORK * (uint64_t)bit_count(so_far->left))) {
        state->is_stopped = true;
        return false;
    }
    if (so_far->left == 0) {
        return so_far->unmet != 0 ||
               state->request->visit(state->request->context, so_far->box, so_far->weight);
    }
    bool going = true;
    if (so_far->unmet == 0) {
        const unsigned i = owi_restart_of(state->tables, so_far->left);
        for (size_t index = 0; index < positions[i].class_count && going; index++) {
            going = take(state, so_far, closed, i, index);
        }
        return going;
    }
    letter_set closed_here[OW_MAX_LENGTH];
    memcpy(closed_here, closed, sizeof closed_here);
    FOR_EACH_BIT (i, so_far->left) {
        const size_t index = positions[i].class_of_guess[first_guess(so_far->unmet)];
        going = going && take(state, so_far, closed_here, i, index);
        closed_here[i] |= positions[i].classes[index].letters;
    }
    return going;
}

ow_status owi_visit_boxes(const parity_system *system, const cascade_tables *tables,
                          const pool_set *pools, const box_request *request, work_meter *meter) {
    walk *state = calloc(1, sizeof *state);
    if (state == NULL) {
        return OW_NO_MEMORY;
    }
    state->tables = tables;
    state->request = request;
    state->meter = meter;
    FOR_EACH_SUBSET(left, tables->whole) {
        const pool *kept = &pools->kept[left];
        for (size_t n = 0; n < kept->count; n++) {
            if (kept->nodes[n].ways != 0) {
                const uint32_t bit = live_bit(left, kept->nodes[n].hash);
                state->live[bit / 64] |= UINT64_C(1) << bit % 64;
            }
        }
        state->is_stopped = state->is_stopped || !keep_working(meter, kept->count);
    }
    const path start = {system->target, hash_of(tables, system->target), tables->whole,
                        system->prefix | tables->known_letters, tables->known_weight};
    if (!state->is_stopped) {
        branch(state, &start, (letter_set[OW_MAX_LENGTH]){0});
    }
    const ow_status status = state->is_stopped ? OW_STOPPED : OW_OK;
    free(state);
    return status;
}
