#include "game/baseline.h"

#include <string.h>

/* Static, so that the baseline pays for no allocation and no page fault. */
static uint64_t tables[2][1 << BASELINE_GUESSES];

uint64_t baseline_count(const ow_game *game) {
    const size_t masks = (size_t)1 << game->guess_count;
    size_t target = 0;
    for (size_t i = 0; i < game->guess_count; i++) {
        target |= (size_t)(game->guesses[i].answer == OW_ODD) << i;
    }
    memset(tables[0], 0, masks * sizeof tables[0][0]);
    tables[0][0] = 1;

    for (size_t place = 0; place < game->length; place++) {
        size_t mask_of[OW_LETTERS] = {0};
        for (size_t i = 0; i < game->guess_count; i++) {
            mask_of[game->guesses[i].word.text[place] - 'A'] |= (size_t)1 << i;
        }
        const uint64_t *before = tables[place % 2];
        uint64_t *after = tables[(place + 1) % 2];
        for (size_t mask = 0; mask < masks; mask++) {
            uint64_t words = 0;
            for (size_t letter = 0; letter < OW_LETTERS; letter++) {
                words += before[mask ^ mask_of[letter]];
            }
            after[mask] = words;
        }
    }
    return tables[game->length % 2][target];
}
