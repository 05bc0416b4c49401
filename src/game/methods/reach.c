#include "game/methods/reach.h"

#include "game/methods/costs.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The walk tries the first two positions blindly, which is cheaper than two more bitmaps. */
enum { MAX_RANK = 23, BLIND_POSITIONS = 2 };

typedef struct {
    const parity_system *system;
    /* By position: what it and the later ones can produce. NULL where the walk is blind. */
    uint64_t *reachable[OW_MAX_LENGTH + 1];
    shortlist *list;
} walk;

static unsigned bitmap_rank(const parity_system *system) {
    return MAX(system->rank, (unsigned)MASK_SET_MIN_RANK);
}

double owi_reach_cost(const parity_system *system) {
    if (system->rank > MAX_RANK) {
        return HUGE_VAL;
    }
    return KERNEL_SET_UP_WORK + (double)(system->length << bitmap_rank(system)) / MASKS_PER_WORK;
}

/* Marks the XOR of `mask` with each combination of `count` positions. */
static void mark_combinations(uint64_t bitmap[], size_t mask, const position positions[],
                              size_t count) {
    for (size_t index = 0; index < positions->class_count; index++) {
        const size_t next = mask ^ (size_t)positions->classes[index].mask;
        if (count > 1) {
            mark_combinations(bitmap, next, positions + 1, count - 1);
        } else {
            bitmap[next / 64] |= UINT64_C(1) << next % 64;
        }
    }
}

static bool can_finish(const walk *state, size_t i, size_t unmet) {
    if (i == state->system->length) {
        return unmet == 0;
    }
    return state->reachable[i] == NULL || state->reachable[i][unmet / 64] >> unmet % 64 & 1;
}

static void extend(const walk *state, size_t i, size_t unmet, word_code prefix) {
    shortlist *list = state->list;
    const position *at = &state->system->positions[i];
    const bool is_last = i + 1 == state->system->length;

    letter_set letters = 0;
    for (size_t index = 0; index < at->class_count; index++) {
        const letter_class *class = &at->classes[index];
        letters |= can_finish(state, i + 1, unmet ^ (size_t) class->mask) ? class->letters : 0;
    }
    FOR_EACH_BIT (letter, letters) {
        const word_code word = prefix | letter_code(at->place, letter);
        if (is_full(list)) {
            return;
        }
        if (is_last && word >= list->from) {
            list->words[list->size++] = word;
        } else if (!is_last && word >= prefix_of(list->from, at->place + 1)) {
            extend(state, i + 1, unmet ^ (size_t)class_in_word(at, word)->mask, word);
        }
    }
}

ow_status owi_reach(const parity_system *system, const kernel *vector_code, shortlist *list,
                    work_meter *meter) {
    const unsigned rank = bitmap_rank(system);
    const size_t masks = (size_t)1 << rank;
    uint64_t *bitmaps = aligned_alloc(MASK_SET_ALIGNMENT, system->length * masks / 8);
    if (bitmaps == NULL) {
        return OW_NO_MEMORY;
    }

    walk state = {.system = system, .list = list};
    ow_status status = OW_OK;
    for (size_t i = system->length - 1; i >= BLIND_POSITIONS && status == OW_OK; i--) {
        const position *rest = &system->positions[i];
        const size_t rest_length = system->length - i;
        state.reachable[i] = bitmaps + i * masks / 64;
        if (rest_length == 1 || combinations(rest, rest_length) * MASKS_PER_WORK < (double)masks) {
            memset(state.reachable[i], 0, masks / 8);
            mark_combinations(state.reachable[i], 0, rest, rest_length);
        } else {
            vector_code->spread(rest, rank, state.reachable[i + 1], state.reachable[i]);
        }
        status = keep_working(meter, masks / MASKS_PER_WORK) ? OW_OK : OW_STOPPED;
    }
    if (status == OW_OK) {
        extend(&state, 0, (size_t)system->target, system->prefix);
    }
    free(bitmaps);
    return status;
}
