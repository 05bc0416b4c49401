#include "game/join_half.h"

#include "base/common.h"
#include "base/random.h"

#include <stdlib.h>

/* Long buckets keep the inner loop's branch predictable; the cap bounds memory (15 MB a half). */
enum { GOOD_BUCKET = 16, MAX_INNER = 26 * 26 * 26 * 26 };

key_map ow_key_map(const parity_system *system) {
    random_source source = {0};
    for (size_t i = 0; i < system->length; i++) {
        const position *at = &system->positions[i];
        for (size_t index = 0; index < at->class_count; index++) {
            const guess_mask mask = at->classes[index].mask;
            source.state = random_next(&source) ^ (uint64_t)mask;
            source.state = random_next(&source) ^ (uint64_t)(mask >> 64);
        }
    }

    key_map map;
    for (unsigned guess = 0; guess < OW_MAX_GUESSES; guess++) {
        map.of_guess[guess] =
            guess < 64 ? (random_next(&source) | 1) << guess : random_next(&source);
    }
    /* The first 64 keys form a triangle, so they are independent. Adding earlier ones to each keeps
     * them so, and fills in the triangle's zeros. */
    for (unsigned guess = 63; guess > 0; guess--) {
        const uint64_t picks = random_next(&source);
        for (unsigned earlier = 0; earlier < guess; earlier++) {
            map.of_guess[guess] ^= map.of_guess[earlier] * (picks >> earlier & 1);
        }
    }
    return map;
}

join_entry ow_join_entry(const key_map *map, guess_mask mask) {
    join_entry entry = {.high = (uint64_t)(mask >> 64), .weight = 1};
    for (; mask != 0; mask &= mask - 1) {
        entry.key ^= map->of_guess[first_guess(mask)];
    }
    return entry;
}

/* Returns `start` combined with every choice of classes, from malloc. */
static join_entry *list_combinations(const key_map *map, join_entry start,
                                     const position positions[], size_t length) {
    join_entry *list = malloc((size_t)combinations(positions, length) * sizeof *list);
    if (list == NULL) {
        return NULL;
    }
    list[0] = start;
    size_t size = 1;
    for (const position *at = positions; at < positions + length; at++) {
        /* Last class first, since the first one overwrites the list so far. */
        for (size_t index = at->class_count; index-- > 0;) {
            const letter_class *class = &at->classes[index];
            join_entry choice = ow_join_entry(map, class->mask);
            choice.weight = class->weight;
            choice.box = least_code(at, class);
            for (size_t i = 0; i < size; i++) {
                list[index * size + i] = combined(&list[i], &choice);
            }
        }
        size *= at->class_count;
    }
    return list;
}

/* A counting sort. `bucket_start` arrives zeroed, with two spare places. */
static void fill_buckets(join_half *half, const join_entry entries[], size_t count) {
    uint32_t *start = half->bucket_start;
    for (size_t i = 0; i < count; i++) {
        start[slice_of(entries[i].key, half->slice_bits) + 2]++;
    }
    for (size_t slice = 2; slice <= (size_t)1 << half->slice_bits; slice++) {
        start[slice] += start[slice - 1];
    }
    for (size_t i = 0; i < count; i++) {
        half->inner[start[slice_of(entries[i].key, half->slice_bits) + 1]++] = entries[i];
    }
}

bool ow_build_half(join_half *half, const key_map *map, join_entry start,
                   const position positions[], size_t length, unsigned slice_bits) {
    const size_t slices = (size_t)1 << slice_bits;
    size_t outer_length = length;
    size_t inner_count = 1;
    while (outer_length > 0 && inner_count < GOOD_BUCKET * slices &&
           inner_count * positions[outer_length - 1].class_count <= MAX_INNER) {
        inner_count *= positions[--outer_length].class_count;
    }

    *half = (join_half){
        .outer = list_combinations(map, start, positions, outer_length),
        .outer_count = (size_t)combinations(positions, outer_length),
        .outer_length = outer_length,
        .inner = malloc(inner_count * sizeof *half->inner),
        .bucket_start = calloc(slices + 2, sizeof *half->bucket_start),
        .slice_bits = slice_bits,
    };
    join_entry *unsorted = list_combinations(map, ow_join_entry(map, 0), positions + outer_length,
                                             length - outer_length);
    const bool built = unsorted != NULL && half->outer != NULL && half->inner != NULL &&
                       half->bucket_start != NULL;
    if (built) {
        fill_buckets(half, unsorted, inner_count);
    }
    free(unsorted);
    return built;
}

void ow_free_half(join_half *half) {
    free(half->outer);
    free(half->inner);
    free(half->bucket_start);
}
