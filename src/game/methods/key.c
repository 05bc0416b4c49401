#include "game/methods/key.h"

#include "base/random.h"

key_map owi_key_map(const parity_system *system) {
    random_stream stream = {0};
    for (const position *at = system->positions; at < system->positions + system->length; at++) {
        for (size_t index = 0; index < at->class_count; index++) {
            const guess_mask mask = at->classes[index].mask;
            stream.state = random_next(&stream) ^ (uint64_t)mask;
            stream.state = random_next(&stream) ^ (uint64_t)(mask >> 64);
        }
    }

    key_map map;
    for (unsigned guess = 0; guess < OW_MAX_GUESSES; guess++) {
        const uint64_t bits = random_next(&stream);
        map.of_guess[guess] = guess < 64 ? (bits | 1) << guess : bits;
    }
    /* The first 64 hashes form a triangle, so they are independent. Adding earlier ones to each
     * keeps them so, and fills in the triangle's zeros. */
    for (unsigned guess = 63; guess > 0; guess--) {
        const uint64_t picks = random_next(&stream);
        for (unsigned earlier = 0; earlier < guess; earlier++) {
            map.of_guess[guess] ^= map.of_guess[earlier] * (picks >> earlier & 1);
        }
    }
    return map;
}

mask_key owi_key_of(const key_map *map, guess_mask mask) {
    mask_key key = {.high = (uint64_t)(mask >> 64)};
    for (; mask != 0; mask &= mask - 1) {
        key.hash ^= map->of_guess[first_guess(mask)];
    }
    return key;
}
