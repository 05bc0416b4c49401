#include "game/join.h"

#include "game/join_half.h"

#include <stdlib.h>
#include <string.h>

/* Work per combination in the head half, which is looked up, and the tail half, which is stored. */
enum { HEAD_WORK = 2, TAIL_WORK = 4, SET_UP_WORK = 20000 };

/* A slice's table stays in the L2 cache, and so sparse that most look-ups end at an empty slot.
 * It grows only for a slice far above the average. */
enum { TAILS_PER_SLICE = 4096, SLOTS_PER_TAIL = 4, FIRST_SLOT_BITS = 15, MAX_SLOT_BITS = 23 };

/* All the tails with one mask. Joining sums, not pairs, is what keeps lopsided games fast. */
typedef struct {
    uint64_t key;
    uint64_t high;
    int64_t weight;
} tail_sum;

typedef struct {
    uint32_t *slots; /* open addressing; an index into `sums`, or 0 */
    tail_sum *sums;
    unsigned slot_bits;
} tail_table;

typedef struct {
    join_half heads;
    join_half tails;
    tail_table table;
    const position *positions;
    size_t head_length;
    shortlist *wanted;
    uint64_t work;
    int64_t count;
} join;

typedef struct {
    const join_entry *begin;
    const join_entry *end;
} bucket;

static double cost_of_split(const parity_system *system, size_t head_length) {
    return HEAD_WORK * combinations(system->positions, head_length) +
           TAIL_WORK * combinations(system->positions + head_length, system->length - head_length);
}

size_t ow_join_head_length(const parity_system *system) {
    size_t best = 1;
    for (size_t length = 2; length < system->length; length++) {
        if (cost_of_split(system, length) < cost_of_split(system, best)) {
            best = length;
        }
    }
    return best;
}

double ow_join_cost(const parity_system *system) {
    return SET_UP_WORK + cost_of_split(system, ow_join_head_length(system));
}

static bool resize(tail_table *table, unsigned slot_bits) {
    const size_t slots = (size_t)1 << slot_bits;
    free(table->slots);
    free(table->sums);
    *table = (tail_table){.slots = malloc(slots * sizeof *table->slots),
                          .sums = malloc(slots / SLOTS_PER_TAIL * sizeof *table->sums),
                          .slot_bits = slot_bits};
    return table->slots != NULL && table->sums != NULL;
}

/* The slot that holds the entry's mask, or the empty one where it belongs. */
static inline uint32_t *slot_for(tail_table table, const join_entry *entry) {
    const size_t last = ((size_t)1 << table.slot_bits) - 1;
    for (size_t slot = entry->key & last;; slot = (slot + 1) & last) {
        const uint32_t index = table.slots[slot];
        if (index == 0 ||
            (table.sums[index].key == entry->key && table.sums[index].high == entry->high)) {
            return &table.slots[slot];
        }
    }
}

static inline bucket bucket_for(const join_half *half, size_t outer, size_t slice) {
    const uint32_t *start =
        &half->bucket_start[slice ^ slice_of(half->outer[outer].key, half->slice_bits)];
    return (bucket){half->inner + start[0], half->inner + start[1]};
}

/* Buckets lie far apart, in an order that the CPU cannot foresee. */
static inline void prefetch_ahead(const join_half *half, size_t outer, size_t slice) {
    enum { DISTANCE = 4, CACHE_LINE = 64, LINES = 5 };
    if (outer + DISTANCE < half->outer_count) {
        const char *first = (const char *)bucket_for(half, outer + DISTANCE, slice).begin;
        for (size_t line = 0; line < LINES; line++) {
            __builtin_prefetch(first + line * CACHE_LINE);
        }
    }
}

/* False when the table is too small. */
static bool store_tails(join *state, size_t slice) {
    const tail_table table = state->table;
    const size_t slots = (size_t)1 << table.slot_bits;
    memset(table.slots, 0, slots * sizeof *table.slots);
    uint32_t used = 0;

    for (size_t i = 0; i < state->tails.outer_count; i++) {
        prefetch_ahead(&state->tails, i, slice);
        const join_entry outer = state->tails.outer[i];
        const bucket inner = bucket_for(&state->tails, i, slice);
        state->work += TAIL_WORK * (size_t)(inner.end - inner.begin + 1);
        for (const join_entry *entry = inner.begin; entry < inner.end; entry++) {
            const join_entry tail = combined(&outer, entry);
            uint32_t *slot = slot_for(table, &tail);
            if (*slot != 0) {
                table.sums[*slot].weight += tail.weight;
            } else if (++used < slots / SLOTS_PER_TAIL) {
                *slot = used;
                table.sums[used] = (tail_sum){tail.key, tail.high, tail.weight};
            } else {
                return false;
            }
        }
    }
    return true;
}

/* Whether any head that begins with this outer entry could be wanted. */
static bool may_be_wanted(const join *state, word_code box) {
    if (state->wanted == NULL) {
        return false;
    }
    const position *first = state->positions;
    const letter_set letters =
        state->heads.outer_length > 0 ? class_in_word(first, box)->letters : first->allowed;
    const word_code past_last = letter_code(first->place, 32 - (unsigned)__builtin_clz(letters));
    return may_keep(state->wanted, box, prefix_of(box, first->place) + past_last - 1);
}

static void look_up_heads(join *state, size_t slice) {
    const tail_table table = state->table;
    int64_t count = 0;

    for (size_t i = 0; i < state->heads.outer_count; i++) {
        prefetch_ahead(&state->heads, i, slice);
        const join_entry outer = state->heads.outer[i];
        const bucket inner = bucket_for(&state->heads, i, slice);
        const bool offer = may_be_wanted(state, outer.box);
        state->work += HEAD_WORK * (size_t)(inner.end - inner.begin + 1);
        for (const join_entry *entry = inner.begin; entry < inner.end; entry++) {
            const join_entry head = combined(&outer, entry);
            const uint32_t index = *slot_for(table, &head);
            if (index == 0) {
                continue;
            }
            count += head.weight * table.sums[index].weight;
            if (offer) {
                ow_offer_box(state->wanted, head.box, state->positions, state->head_length);
            }
        }
    }
    state->count += count;
}

static ow_status join_slices(join *state, work_meter *meter) {
    for (size_t slice = 0; slice < (size_t)1 << state->tails.slice_bits; slice++) {
        while (!store_tails(state, slice)) {
            const unsigned slot_bits = state->table.slot_bits + 1;
            if (slot_bits > MAX_SLOT_BITS || !resize(&state->table, slot_bits)) {
                return OW_NO_MEMORY;
            }
        }
        look_up_heads(state, slice);
        if (!keep_working(meter, state->work)) {
            return OW_STOPPED;
        }
        state->work = 0;
    }
    return OW_OK;
}

ow_status ow_join(const parity_system *system, shortlist *heads, work_meter *meter,
                  int64_t *count) {
    const size_t head_length = ow_join_head_length(system);
    const position *tail_positions = system->positions + head_length;
    const size_t tail_length = system->length - head_length;
    const uint64_t tails = (uint64_t)combinations(tail_positions, tail_length);
    unsigned slice_bits = 0;
    while (tails >> slice_bits > TAILS_PER_SLICE * 3 / 2) {
        slice_bits++;
    }

    const key_map map = ow_key_map(system);
    join_entry target = ow_join_entry(&map, system->target);
    target.box = system->prefix;
    join state = {.positions = system->positions, .head_length = head_length, .wanted = heads};
    ow_status status = OW_NO_MEMORY;
    if (ow_build_half(&state.heads, &map, target, system->positions, head_length, slice_bits) &&
        ow_build_half(&state.tails, &map, ow_join_entry(&map, 0), tail_positions, tail_length,
                      slice_bits) &&
        resize(&state.table, FIRST_SLOT_BITS)) {
        status = join_slices(&state, meter);
    }
    *count = state.count;

    ow_free_half(&state.heads);
    ow_free_half(&state.tails);
    free(state.table.slots);
    free(state.table.sums);
    return status;
}
