/* The player in these games always guesses the match that parts the others most evenly. */
#include "game/advice/endgame.h"

#include <stdlib.h>

static match_set odd_to(const endgame *game, word_code guess) {
    match_set odd = 0;
    for (size_t place = 0; place < game->matches.length; place++) {
        odd ^= game->having[place][letter_at(guess, place)];
    }
    return odd;
}

void owi_start_endgame(word_set matches, endgame *game) {
    *game = (endgame){.matches = matches};
    for (size_t i = 0; i < matches.count; i++) {
        for (size_t place = 0; place < matches.length; place++) {
            game->having[place][letter_at(matches.words[i], place)] |= 1U << i;
        }
    }
    for (size_t i = 0; i < matches.count; i++) {
        game->odd_to[i] = odd_to(game, matches.words[i]);
    }
}

static unsigned most_even_match(const endgame *game, match_set left) {
    const int others = (int)bit_count(left) - 1;
    unsigned best = 0;
    int least_bias = INT_MAX;
    FOR_EACH_BIT (match, left) {
        const int odd = (int)bit_count(left & ~(1U << match) & game->odd_to[match]);
        const int bias = abs(others - 2 * odd);
        if (bias < least_bias) {
            best = match;
            least_bias = bias;
        }
        if (least_bias <= 1) {
            break;
        }
    }
    return best;
}

static unsigned guesses_for(endgame *game, match_set left) {
    const unsigned count = bit_count(left);
    if (count <= 2) {
        return least_guesses(count);
    }
    const size_t slot = left * UINT32_C(0x9E3779B1) >> (32 - REMEMBERED_BITS);
    if (game->remembered[slot].left != left) {
        const unsigned match = most_even_match(game, left);
        const match_set others = left ^ 1U << match;
        const match_set odd = others & game->odd_to[match];
        const unsigned guesses = count + guesses_for(game, odd) + guesses_for(game, others ^ odd);
        game->remembered[slot].left = left;
        game->remembered[slot].guesses = guesses;
    }
    return game->remembered[slot].guesses;
}

unsigned owi_play_out(endgame *game, word_code guess) {
    match_set others = (match_set)((UINT64_C(1) << game->matches.count) - 1);
    match_set named = others;
    for (size_t place = 0; place < game->matches.length; place++) {
        named &= game->having[place][letter_at(guess, place)];
    }
    others ^= named;
    const match_set odd = others & odd_to(game, guess);
    return guesses_for(game, odd) + guesses_for(game, others ^ odd);
}
