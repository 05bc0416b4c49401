/* A word is a head and a tail, and matches when the tail's mask equals the head's XOR the target.
 * In each slice, the two sides first sieve each other on a few bits of hash. The tails that are
 * left are summed by mask in an exact table, and the heads that are left are looked up in it.
 *
 * Whether a combination has a partner is a coin toss that no branch predictor can call, so the
 * loops here turn such tests into arithmetic. */
#include "game/methods/join/join.h"

#include "game/methods/costs.h"
#include "game/methods/join/half.h"
#include "game/methods/join/tail_table.h"

#include <math.h>
#include <stdlib.h>

/* A slice is small enough for the L2 cache, and for the sieve to pass under a tenth by chance. */
enum { TAILS_PER_SLICE = 6000, SIEVE_SIZE = 1 << 16, SLICES_PER_REVIEW = 64 };

typedef struct {
    const parity_system *system;
    size_t head_length;
    half *head_side;
    half *tail_side;
    slice_buffer heads;
    slice_buffer tails;
    tail_table table;
    int64_t counts[GROUP_SIZE]; /* by a head's index in its first group */

    shortlist *wanted;
    bool may_be_wanted[GROUP_SIZE]; /* by the same index */

    /* Each use has a mark of its own. A stale mark only lets one more entry through. */
    uint8_t sieve[SIEVE_SIZE];
    uint8_t mark;
} join;

/* Where to cut words into heads and tails. */
typedef struct {
    size_t head_length;
    double heads;
    double cost;
} cut;

static cut cheapest_cut(const parity_system *system) {
    const position *positions = system->positions;
    const double all = combinations(positions, system->length);
    cut best = {.head_length = system->length / 2, .cost = HUGE_VAL};
    double heads = 1;
    for (size_t length = 1; length < system->length; length++) {
        heads *= (double)positions[length - 1].class_count;
        const double cost = HEAD_WORK * heads + TAIL_WORK * all / heads;
        if (cost < best.cost && owi_half_fits(positions, length) &&
            owi_half_fits(positions + length, system->length - length)) {
            best = (cut){length, heads, cost};
        }
    }
    return best;
}

size_t owi_join_head_length(const parity_system *system) {
    return cheapest_cut(system).head_length;
}

double owi_join_cost(const parity_system *system) {
    const cut best = cheapest_cut(system);
    const double boxes = owi_expected_boxes(system);
    const double penalty = MIN(1 + best.heads / HEADS_PER_PENALTY, MOST_CACHE_PENALTY);
    return JOIN_SET_UP_WORK + penalty * (best.cost + HIT_WORK * MIN(best.heads, boxes));
}

/* Drops most of the entries of `kept` that have no partner in `other`. */
static void sieve(join *state, slice_buffer *kept, slice_buffer other) {
    uint8_t *restrict marks = state->sieve;
    const uint8_t mark = ++state->mark;
    UNROLL(4)
    for (size_t i = 0; i < other.size; i++) {
        marks[short_hash(other.entries[i]) % SIEVE_SIZE] = mark;
    }
    const slice_buffer all = *kept;
    size_t size = 0;
    UNROLL(4)
    for (size_t i = 0; i < all.size; i++) {
        const half_entry entry = all.entries[i];
        all.entries[size] = entry;
        size += marks[short_hash(entry) % SIEVE_SIZE] == mark;
    }
    kept->size = size;
}

static bool sum_tails(join *state) {
    if (!owi_reset_table(&state->table, state->tails.size)) {
        return false;
    }
    tail_table table = state->table;
    const half *side = state->tail_side;
    const slice_buffer tails = state->tails;
    for (size_t i = 0; i < tails.size; i++) {
        add_tail(&table, entry_key(side, tails.entries[i]), entry_weight(side, tails.entries[i]));
    }
    return true;
}

/* As the shortlist fills, fewer and fewer heads can get on it. */
static void review_wanted(join *state) {
    const position_group *first = &state->head_side->groups[0];
    for (size_t i = 0; i < first->size; i++) {
        state->may_be_wanted[i] = may_keep_box(
            state->wanted, state->system->prefix | first->boxes[i], state->system->positions);
    }
}

static void look_up_heads(join *state) {
    const tail_table table = state->table;
    const half *side = state->head_side;
    const slice_buffer heads = state->heads;
    for (size_t i = 0; i < heads.size; i++) {
        const half_entry head = heads.entries[i];
        const int64_t tails = weight_of_tails(&table, entry_key(side, head));
        state->counts[index_in(head, 0)] += entry_weight(side, head) * tails;
        if (state->may_be_wanted[index_in(head, 0)] && tails != 0) {
            owi_offer_box(state->wanted, state->system->prefix | entry_box(side, head),
                          state->system->positions, state->head_length);
        }
    }
}

static ow_status join_slice(join *state, size_t slice, work_meter *meter) {
    if (!owi_list_slice(state->tail_side, slice, &state->tails) ||
        !owi_list_slice(state->head_side, slice, &state->heads)) {
        return OW_NO_MEMORY;
    }
    const size_t entries = state->heads.size + state->tails.size;
    sieve(state, &state->heads, state->tails);
    sieve(state, &state->tails, state->heads);
    if (!sum_tails(state)) {
        return OW_NO_MEMORY;
    }
    if (state->wanted != NULL && slice % SLICES_PER_REVIEW == 0) {
        review_wanted(state);
    }
    look_up_heads(state);
    return keep_working(meter, 2 * (entries + GROUP_SIZE)) ? OW_OK : OW_STOPPED;
}

static ow_status run(join *state, bool keep_boxes, work_meter *meter) {
    const parity_system *system = state->system;
    const size_t head_length = state->head_length;
    const key_map map = owi_key_map(system);
    half *heads = state->head_side =
        owi_make_half(&map, system->target, system->positions, head_length, keep_boxes);
    half *tails = state->tail_side = owi_make_half(&map, 0, system->positions + head_length,
                                                   system->length - head_length, false);
    if (heads == NULL || tails == NULL) {
        return OW_NO_MEMORY;
    }

    /* Where the heads far outnumber the tails, a sparser sieve pays for its extra slices. */
    unsigned slice_bits = 0;
    while (MAX(half_size(tails), half_size(heads) / 8) >> slice_bits > TAILS_PER_SLICE) {
        slice_bits++;
    }
    ow_status status = owi_cut_half(heads, slice_bits, meter);
    if (status == OW_OK) {
        status = owi_cut_half(tails, slice_bits, meter);
    }
    for (size_t slice = 0; slice < (size_t)1 << slice_bits && status == OW_OK; slice++) {
        status = join_slice(state, slice, meter);
    }
    return status;
}

/* Adds to the counts of the first position's letters. Without `keep_boxes`, only their sum means
 * anything. */
static ow_status join_halves(const parity_system *system, shortlist *heads, bool keep_boxes,
                             work_meter *meter, int64_t counts[OW_MAX_ALPHABET]) {
    join *state = calloc(1, sizeof *state);
    if (state == NULL) {
        return OW_NO_MEMORY;
    }
    state->system = system;
    state->head_length = owi_join_head_length(system);
    state->wanted = heads;
    const ow_status status = run(state, keep_boxes, meter);
    for (size_t i = 0; status == OW_OK && i < state->head_side->groups[0].size; i++) {
        const word_code box = state->head_side->groups[0].boxes[i];
        counts[letter_at(box, system->positions->place)] += state->counts[i];
    }

    owi_free_half(state->head_side);
    owi_free_half(state->tail_side);
    free(state->heads.entries);
    free(state->tails.entries);
    owi_free_table(&state->table);
    free(state);
    return status;
}

ow_status owi_join(const parity_system *system, shortlist *heads, work_meter *meter,
                   int64_t *count) {
    int64_t counts[OW_MAX_ALPHABET] = {0};
    const ow_status status = join_halves(system, heads, heads != NULL, meter, counts);
    *count = 0;
    for (size_t letter = 0; letter < OW_MAX_ALPHABET; letter++) {
        *count += counts[letter];
    }
    return status;
}

ow_status owi_join_by_first_letter(const parity_system *system, work_meter *meter,
                                   int64_t counts[OW_MAX_ALPHABET]) {
    return join_halves(system, NULL, true, meter, counts);
}
