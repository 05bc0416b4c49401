/* Each term is worked out for a whole chunk of nodes, in two loops: one lists the nodes for which
 * it may not be 0, and the other counts those. So no loop has a branch that is hard to predict. */
#include "game/methods/cascade/finish.h"

#include "game/methods/cascade/few.h"

enum { LISTING_WORK = 4, COUNTING_WORK = 12 };

/* Some of a chunk's nodes. */
typedef struct {
    node *nodes;
    size_t count;
    uint16_t indices[CHUNK];
} selection;

static ALWAYS_INLINE void add_to_node(node *here, const step *taken, subtotal term,
                                      position_set way) {
    here->count += (uint64_t)taken->weight * term.count;
    here->ways |= (uint16_t)(way * term.has_match);
}

static ALWAYS_INLINE void add_few_as(const few *rest, unsigned length, const step *row,
                                     const selection *chosen, position_set way, bool narrow) {
    for (size_t n = 0; n < chosen->count; n++) {
        node *here = &chosen->nodes[chosen->indices[n]];
        const step *taken = &row[here->pivot];
        add_to_node(here, taken, count_few(rest, length, here->unmet ^ taken->mask, narrow), way);
    }
}

/* Adds the term that steps by `row` to at most three positions. A match marks `way`. */
static bool add_few(finisher *state, const step *row, position_set left, const selection *chosen,
                    position_set way) {
    const few rest = few_of(&state->tables, left);
    if (state->tables.rank <= NARROW_RANK) {
        add_few_as(&rest, bit_count(left), row, chosen, way, true);
    } else {
        add_few_as(&rest, bit_count(left), row, chosen, way, false);
    }
    return keep_working(state->meter, COUNTING_WORK * chosen->count);
}

static ALWAYS_INLINE size_t passes(const cascade_tables *tables, position_set three,
                                   const node *here, const step *row) {
    return passes_sieve(tables, three, here->hash ^ row[here->pivot].hash);
}

static void select_by_sieve(const cascade_tables *tables, const step *row, position_set three,
                            const selection *from, selection *chosen) {
    size_t count = 0;
    for (size_t n = 0, end = from->count; n < end; n++) {
        const uint16_t index = from->indices[n];
        chosen->indices[count] = index;
        count += passes(tables, three, &from->nodes[index], row);
    }
    chosen->count = count;
}

static void select_by_ways(const selection *from, position_set needed, selection *chosen) {
    size_t count = 0;
    for (size_t n = 0; n < from->count; n++) {
        const uint16_t index = from->indices[n];
        chosen->indices[count] = index;
        count += (from->nodes[index].ways & needed) == needed;
    }
    chosen->count = count;
}

static void start_selection(selection *chosen, node nodes[]) {
    chosen->nodes = nodes;
    chosen->count = 0;
}

/* The terms in which three or more positions take the pivot's class, each of them a way. */
static bool add_overlaps(finisher *state, position_set left, node nodes[], size_t count) {
    selection crowded;
    selection chosen;
    start_selection(&crowded, nodes);
    start_selection(&chosen, nodes);
    for (size_t n = 0; n < count; n++) {
        const position_set but_one = nodes[n].ways & (nodes[n].ways - 1U);
        crowded.indices[crowded.count] = (uint16_t)n;
        crowded.count += (but_one & (but_one - 1)) != 0;
    }
    guess_mask pivots = 0;
    for (size_t n = 0; n < crowded.count; n++) {
        pivots |= pivot_bit(&nodes[crowded.indices[n]]);
    }
    FOR_EACH_SUBSET(taken, crowded.count > 0 ? left : 0) {
        const unsigned overlapping = bit_count(taken);
        const unsigned length = bit_count(left ^ taken);
        if (overlapping % 2 == 0 || overlapping == 1 || length > SIEVED_LENGTH) {
            continue;
        }
        select_by_ways(&crowded, taken, &chosen);
        if (chosen.count == 0) {
            continue;
        }
        step_row room;
        const step *row = owi_joint_steps(&state->tables, taken, pivots, room);
        if (length == SIEVED_LENGTH) {
            select_by_sieve(&state->tables, row, left ^ taken, &chosen, &chosen);
        }
        if (!add_few(state, row, left ^ taken, &chosen, 0)) {
            return false;
        }
    }
    return keep_working(state->meter, count);
}

/* The term of position `i` for nodes with four left. */
static bool add_three(finisher *state, unsigned i, position_set three, node nodes[], size_t count) {
    const cascade_tables *tables = &state->tables;
    selection chosen;
    start_selection(&chosen, nodes);
    size_t kept = 0;
    for (size_t n = 0; n < count; n++) {
        chosen.indices[kept] = (uint16_t)n;
        kept += passes(tables, three, &nodes[n], tables->steps[i]);
    }
    chosen.count = kept;
    return add_few(state, tables->steps[i], three, &chosen, 1U << i);
}

/* Selects the nodes whose child by `row` has a child that passes its sieve. Most have none. */
static void select_by_four_sieves(const cascade_tables *tables, const step *row, position_set four,
                                  size_t count, selection *chosen) {
    const uint32_t hash_mask = tables->hash_mask;
    uint64_t addresses[64][4]; /* by the child's pivot: what its children test if its hash is 0 */
    size_t column = 0;
    FOR_EACH_BIT (i, four) {
        for (size_t pivot = 0; pivot < COUNT_OF(addresses); pivot++) {
            addresses[pivot][column] =
                tables->sieve_start[four ^ 1U << i] ^ (tables->steps[i][pivot].hash & hash_mask);
        }
        column++;
    }
    const uint64_t *sieves = tables->sieves;
    const node *nodes = chosen->nodes;
    size_t kept = 0;
    for (size_t n = 0; n < count; n++) {
        const step *taken = &row[nodes[n].pivot];
        const uint64_t unmet = (uint64_t)(nodes[n].unmet ^ taken->mask);
        uint64_t passed = 1;
        if (unmet != 0) { /* a pivot past the first 64 guesses is too rare to matter */
            const uint32_t hash = (nodes[n].hash ^ taken->hash) & hash_mask;
            const uint64_t *address = addresses[lowest_bit(unmet)];
            passed = sieve_at(sieves, address[0] ^ hash) | sieve_at(sieves, address[1] ^ hash) |
                     sieve_at(sieves, address[2] ^ hash) | sieve_at(sieves, address[3] ^ hash);
        }
        chosen->indices[kept] = (uint16_t)n;
        kept += passed & 1;
    }
    chosen->count = kept;
}

/* The term of position `i` for nodes with five left. */
static bool add_four(finisher *state, unsigned i, position_set four, node nodes[], size_t count) {
    const step *row = state->tables.steps[i];
    selection chosen;
    start_selection(&chosen, nodes);
    select_by_four_sieves(&state->tables, row, four, count, &chosen);
    for (size_t n = 0; n < chosen.count; n++) {
        const node *here = &nodes[chosen.indices[n]];
        const step *taken = &row[here->pivot];
        start_node(&state->fours[n], here->unmet ^ taken->mask, here->hash ^ taken->hash);
    }
    if (!owi_finish(state, four, state->fours, chosen.count)) {
        return false;
    }
    for (size_t n = 0; n < chosen.count; n++) {
        node *here = &nodes[chosen.indices[n]];
        const subtotal term = {state->fours[n].count, state->fours[n].ways != 0};
        add_to_node(here, &row[here->pivot], term, 1U << i);
    }
    return true;
}

static void set_total(node *here, subtotal total) {
    here->count = total.count;
    here->ways = total.has_match;
}

static bool finish_chunk(finisher *state, position_set left, node nodes[], size_t count) {
    const unsigned length = bit_count(left);
    if (length <= SIEVED_LENGTH) {
        const few rest = few_of(&state->tables, left);
        for (node *here = nodes; here < nodes + count; here++) {
            set_total(here, count_few(&rest, length, here->unmet, false));
        }
        return true;
    }
    FOR_EACH_BIT (i, left) {
        if (!(length == FINISH_LENGTH ? add_four : add_three)(state, i, left ^ 1U << i, nodes,
                                                              count) ||
            !keep_working(state->meter, LISTING_WORK * count)) {
            return false;
        }
    }
    if (!add_overlaps(state, left, nodes, count)) {
        return false;
    }
    for (node *here = nodes; here < nodes + count; here++) {
        if (here->pivot == NO_GUESS) { /* its terms meant nothing */
            set_total(here, state->tables.all_met[left]);
        }
    }
    return true;
}

typedef bool chunk_function(finisher *state, position_set left, node nodes[], size_t count);

static bool in_chunks(chunk_function *work, finisher *state, position_set left, node nodes[],
                      size_t count) {
    for (size_t done = 0; done < count; done += CHUNK) {
        if (!work(state, left, nodes + done, MIN(count - done, CHUNK))) {
            return false;
        }
    }
    return true;
}

bool owi_finish(finisher *state, position_set left, node nodes[], size_t count) {
    return in_chunks(finish_chunk, state, left, nodes, count);
}

bool owi_add_overlaps(finisher *state, position_set left, node nodes[], size_t count) {
    return in_chunks(add_overlaps, state, left, nodes, count);
}

bool owi_count_all_met(finisher *state) {
    cascade_tables *tables = &state->tables;
    tables->all_met[0] = (subtotal){1, true};
    for (position_set left = 1; left <= tables->whole; left++) { /* after its subsets */
        if ((left & ~tables->whole) != 0 || bit_count(left) > FINISH_LENGTH) {
            continue;
        }
        const unsigned i = owi_restart_of(tables, left);
        const position *at = &tables->positions[i];
        node children[OW_MAX_ALPHABET];
        for (size_t index = 0; index < at->class_count; index++) {
            start_node(&children[index], at->classes[index].mask,
                       step_of_class(tables, i, index)->hash);
        }
        if (!owi_finish(state, left ^ 1U << i, children, at->class_count)) {
            return false;
        }
        for (size_t index = 0; index < at->class_count; index++) {
            add_term(&tables->all_met[left], at->classes[index].weight,
                     (subtotal){children[index].count, children[index].ways != 0});
        }
    }
    return true;
}
