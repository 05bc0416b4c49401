#include "game/methods/cascade/pool.h"

#include <stdlib.h>
#include <string.h>

static bool take_room(pool_set *pools, size_t bytes) {
    pools->is_out_of_room = bytes > pools->room;
    pools->room -= MIN(bytes, pools->room);
    return !pools->is_out_of_room;
}

static void free_fresh(pool_set *pools) {
    free(pools->fresh.nodes);
    free(pools->links);
    free(pools->slots);
}

static bool start_fresh(pool_set *pools, size_t most_links) {
    size_t size = 1;
    while (size <= most_links) {
        size *= 2;
    }
    if (size > pools->capacity) {
        if (!take_room(pools, (size - pools->capacity) *
                                  (sizeof(node) + sizeof(link) + sizeof *pools->slots))) {
            return false;
        }
        free_fresh(pools);
        pools->capacity = size;
        pools->fresh.nodes = calloc(size, sizeof(node));
        pools->links = malloc(size * sizeof(link));
        pools->slots = malloc((size + 1) * sizeof *pools->slots);
        if (pools->fresh.nodes == NULL || pools->links == NULL || pools->slots == NULL) {
            return false;
        }
    }
    pools->fresh.count = pools->link_count = 0;
    pools->slot_mask = (uint32_t)size - 1;
    memset(pools->slots, 0, (size + 1) * sizeof *pools->slots);
    return true;
}

/* The fresh pool in local variables, which the compiler knows that no node overwrites. */
typedef struct {
    node *nodes;
    uint32_t count;
    link *next_link;
    uint32_t *slots;
    uint32_t slot_mask;
} filling;

/* Whether the child is new is a coin toss, so it is written in any case. */
static ALWAYS_INLINE void add_child(filling *to, const node *parent, const step *by, link term) {
    const guess_mask unmet = parent->unmet ^ by->mask;
    const uint32_t hash = parent->hash ^ by->hash;
    /* The node with no pivot has many children. With a slot to itself, it is never repeated. */
    uint32_t *slot = &to->slots[(hash & to->slot_mask) + (unmet != 0)];
    const uint32_t tag = hash & ~to->slot_mask;
    const uint32_t alike = MIN(*slot ^ tag, to->count);
    start_node(&to->nodes[to->count], unmet, hash);
    const uint32_t is_same = to->nodes[alike].unmet == unmet;
    term.child = to->count + ((alike - to->count) & (0 - is_same));
    *slot = tag | term.child;
    to->count += term.child == to->count;
    term.weight = by->weight;
    *to->next_link++ = term;
}

static void add_children(pool_set *pools, const cascade_tables *tables, position_set parent_left,
                         position_set taken, position_set needed_ways) {
    const pool parents = pools->kept[parent_left];
    step_row room;
    const step *row = owi_joint_steps(tables, taken, pools->pivots[parent_left], room);
    filling to = {pools->fresh.nodes, (uint32_t)pools->fresh.count,
                  pools->links + pools->link_count, pools->slots, pools->slot_mask};
    for (uint32_t n = 0; n < parents.count; n++) {
        const node *parent = &parents.nodes[n];
        const link term = {.parent = n, .taken = taken};
        if (parent->pivot != NO_GUESS) {
            if ((parent->ways & needed_ways) == needed_ways && row[parent->pivot].weight != 0) {
                add_child(&to, parent, &row[parent->pivot], term);
            }
        } else if (taken == 1U << owi_restart_of(tables, parent_left)) {
            const unsigned i = lowest_bit(taken);
            for (size_t index = 0; index < tables->positions[i].class_count; index++) {
                add_child(&to, parent, step_of_class(tables, i, index), term);
            }
        }
    }
    pools->fresh.count = to.count;
    pools->link_count = (size_t)(to.next_link - pools->links);
}

bool owi_fill_pool(pool_set *pools, const cascade_tables *tables, position_set left,
                   uint32_t lengths, bool by_ways) {
    const position_set others = tables->whole ^ left;
    size_t most_links = 0;
    FOR_EACH_SUBSET(taken, others) {
        if (lengths >> bit_count(left | taken) & 1) {
            most_links += pools->kept[left | taken].count + OW_MAX_ALPHABET;
        }
    }
    if (!start_fresh(pools, most_links)) {
        return false;
    }
    FOR_EACH_SUBSET(taken, others) {
        if (lengths >> bit_count(left | taken) & 1 && pools->kept[left | taken].count > 0) {
            add_children(pools, tables, left | taken, taken, by_ways ? taken : 0);
        }
    }
    return true;
}

bool owi_keep_pool(pool_set *pools, position_set left, pool copied) {
    const size_t bytes = copied.count * sizeof(node);
    if (bytes == 0) {
        return true;
    }
    node *nodes = take_room(pools, bytes) ? malloc(bytes) : NULL;
    if (nodes == NULL) {
        return false;
    }
    pools->kept[left] = (pool){nodes, copied.count};
    for (size_t n = 0; n < copied.count; n++) {
        nodes[n] = copied.nodes[n];
        pools->pivots[left] |= pivot_bit(&nodes[n]);
    }
    return true;
}

void owi_pass_up(pool_set *pools, position_set left, const node children[]) {
    for (const link *term = pools->links; term < pools->links + pools->link_count; term++) {
        const node *child = &children[term->child];
        if (child->ways != 0) {
            node *parent = &pools->kept[left | term->taken].nodes[term->parent];
            parent->count += (uint64_t)term->weight * child->count;
            parent->ways |= (uint16_t)term->taken; /* each position of a live overlap is a way */
        }
    }
}

void owi_empty_pools(pool_set *pools, size_t room) {
    for (size_t left = 0; left < POSITION_SETS; left++) {
        free(pools->kept[left].nodes);
    }
    free_fresh(pools);
    memset(pools, 0, sizeof *pools);
    pools->room = room;
}
