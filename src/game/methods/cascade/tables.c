#include "game/methods/cascade/tables.h"

#include <stdlib.h>

/* With at least this many bits for each mask, under 3% of other masks pass a sieve. */
enum { SIEVE_BITS_PER_MASK = 12 };

static void fill_steps(cascade_tables *tables, unsigned i) {
    const position *at = &tables->positions[i];
    step *row = tables->steps[i];
    row[NO_GUESS].mask = 1; /* without unguessed letters, this step must match nothing */
    for (const letter_class *class = at->classes; class < at->classes + at->class_count; class ++) {
        const step taken = {class->mask, hash_of(tables, class->mask), class->weight};
        row[pivot_of(class->mask)] = taken;
        FOR_EACH_GUESS (guess, class->mask) {
            row[guess] = taken;
        }
    }
    if (tables->rank <= NARROW_RANK) {
        row[NARROW_RANK] = row[NO_GUESS];
    }
}

static void fill_sieve(cascade_tables *tables, position_set three) {
    uint32_t hashes[SIEVED_LENGTH][OW_MAX_ALPHABET] = {{0}};
    size_t counts[SIEVED_LENGTH] = {0};
    size_t n = 0;
    FOR_EACH_BIT (i, three) {
        counts[n] = tables->positions[i].class_count;
        for (size_t index = 0; index < counts[n]; index++) {
            hashes[n][index] = step_of_class(tables, i, index)->hash & tables->hash_mask;
        }
        n++;
    }
    uint64_t *sieve = tables->sieves + (tables->sieve_start[three] >> BIT_NUMBERS);
    for (size_t a = 0; a < counts[0]; a++) {
        for (size_t b = 0; b < counts[1]; b++) {
            for (size_t c = 0; c < counts[2]; c++) {
                const uint32_t hash = hashes[0][a] ^ hashes[1][b] ^ hashes[2][c];
                sieve[hash >> BIT_NUMBERS] |= UINT64_C(1) << hash % 64;
                sieve[hash >> BIT_NUMBERS] |= UINT64_C(1) << hash / 64 % 64;
            }
        }
    }
}

/* `masks` is about how many each must hold. */
static ow_status fill_sieves(cascade_tables *tables, size_t masks, work_meter *meter) {
    size_t words = 1;
    while (64 * words < SIEVE_BITS_PER_MASK * masks) {
        words *= 2;
    }
    const size_t length = bit_count(tables->whole);
    const size_t sieve_count = length * (length - 1) * (length - 2) / 6;
    tables->hash_mask = (uint32_t)(words << BIT_NUMBERS) - 1;
    tables->sieves = calloc(MAX(sieve_count, 1) * words, sizeof *tables->sieves);
    if (tables->sieves == NULL) {
        return OW_NO_MEMORY;
    }
    uint64_t start = 0;
    FOR_EACH_SUBSET(three, tables->whole) {
        if (bit_count(three) == SIEVED_LENGTH) {
            tables->sieve_start[three] = start;
            start += words << BIT_NUMBERS;
            fill_sieve(tables, three);
            if (!keep_working(meter, 2 * masks)) {
                return OW_STOPPED;
            }
        }
    }
    return OW_OK;
}

ow_status owi_fill_tables(cascade_tables *tables, const parity_system *system, work_meter *meter) {
    tables->positions = system->positions;
    tables->rank = system->rank;
    tables->map = owi_key_map(system);
    tables->known_weight = 1;
    size_t classes = 0;
    for (unsigned i = 0; i < system->length; i++) {
        if (system->positions[i].class_count > 1) {
            tables->whole |= 1U << i;
            classes += system->positions[i].class_count;
            fill_steps(tables, i);
        } else {
            tables->known_letters |= system->positions[i].classes[0].least;
            tables->known_weight *= system->positions[i].classes[0].weight;
        }
    }
    const size_t mean = classes / MAX(bit_count(tables->whole), 1);
    return fill_sieves(tables, mean * mean * mean, meter);
}

unsigned owi_restart_of(const cascade_tables *tables, position_set left) {
    const position *positions = tables->positions;
    unsigned best = lowest_bit(left);
    FOR_EACH_BIT (i, left) {
        best = positions[i].class_count < positions[best].class_count ? i : best;
    }
    return best;
}

const step *owi_joint_steps(const cascade_tables *tables, position_set taken, guess_mask pivots,
                            step_row room) {
    const unsigned count = bit_count(taken);
    if (count == 1) {
        return tables->steps[lowest_bit(taken)];
    }
    room[NO_GUESS] = (step){0};
    FOR_EACH_GUESS (pivot, pivots) {
        step joint = {.weight = overlap_factor(count)};
        FOR_EACH_BIT (i, taken) {
            const step *next = &tables->steps[i][pivot];
            joint = (step){joint.mask ^ next->mask, joint.hash ^ next->hash,
                           joint.weight * next->weight};
        }
        room[pivot] = joint;
    }
    return room;
}
