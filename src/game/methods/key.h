/* Masks as the join and the cascade hash them: sent through a random linear map, so that any few
 * bits of the result spread them evenly, while the XOR of two keys is still the key of the XOR. */
#ifndef ODDWORD_GAME_METHODS_KEY_H
#define ODDWORD_GAME_METHODS_KEY_H

#include "game/model/system.h"

/* Two keys are equal exactly when their masks are. */
typedef struct {
    uint64_t hash;
    uint64_t high; /* the mask's top 64 bits, as they are */
} mask_key;

typedef struct {
    uint64_t of_guess[OW_MAX_GUESSES];
} key_map;

/* Seeded by the masks, so that changing a game in order to crowd the hashes also changes the map.
 */
key_map owi_key_map(const parity_system *system);

mask_key owi_key_of(const key_map *map, guess_mask mask);

static inline mask_key key_xor(mask_key a, mask_key b) {
    return (mask_key){a.hash ^ b.hash, a.high ^ b.high};
}

static inline bool same_key(mask_key a, mask_key b) {
    return a.hash == b.hash && a.high == b.high;
}

#endif
