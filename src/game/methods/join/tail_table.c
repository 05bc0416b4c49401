#include "game/methods/join/tail_table.h"

#include <stdlib.h>
#include <string.h>

/* Sparse while that costs little. A slice far above the average is mostly repeats. */
enum { SLOTS_PER_TAIL = 6, MAX_SPARSE_SLOTS = 1 << 16 };

static size_t slots_for(size_t tails) {
    size_t slots = 16;
    while (slots < 2 * tails || (slots < SLOTS_PER_TAIL * tails && slots < MAX_SPARSE_SLOTS)) {
        slots *= 2;
    }
    return slots;
}

bool owi_reset_table(tail_table *table, size_t tails) {
    if (tails >= table->capacity) {
        owi_free_table(table);
        table->capacity = tails + tails / 4 + 1;
        table->slots = malloc(slots_for(table->capacity) * sizeof *table->slots);
        table->sums = malloc(table->capacity * sizeof *table->sums);
        if (table->slots == NULL || table->sums == NULL) {
            return false;
        }
    }
    table->slot_mask = slots_for(tails) - 1;
    memset(table->slots, 0, (table->slot_mask + 1) * sizeof *table->slots);
    table->sums[0] = (tail_sum){{0, 0}, 0};
    table->used = 1;
    return true;
}

void owi_free_table(tail_table *table) {
    free(table->slots);
    free(table->sums);
}
