#include "robot.h"

/* A word's rank is its number times STRIDE, plus the game's shift. To a player that only compares
 * words for equality this is as good as a full shuffle, which would cost more than the game. */
enum { STRIDE = 38713, INVERSE = 40777 };
_Static_assert(1ULL * STRIDE * INVERSE % WAR_WORDS == 1, "INVERSE undoes STRIDE");

void war_begin(war_game *game, uint64_t seed) {
    *game = (war_game){.random = {seed}};
    game->shift = random_below(&game->random, WAR_WORDS);
}

ow_war_word war_word_of(const war_game *game, size_t rank) {
    uint64_t number = (uint64_t)(rank + WAR_WORDS - game->shift) * INVERSE % WAR_WORDS;
    ow_war_word word = {{0}};
    for (size_t i = OW_WAR_LENGTH; i-- > 0; number /= 10) {
        word.text[i] = (char)('A' + number % 10);
    }
    return word;
}

static size_t rank_of(const war_game *game, ow_war_word word) {
    uint64_t number = 0;
    for (size_t i = 0; i < OW_WAR_LENGTH; i++) {
        number = number * 10 + (uint64_t)(word.text[i] - 'A');
    }
    return (size_t)((number * STRIDE + game->shift) % WAR_WORDS);
}

static bool beats(size_t rank, size_t other) {
    const bool ends_meet = rank + other == WAR_TOP_RANK && (rank == 0 || other == 0);
    return ends_meet ? rank == 0 : rank > other;
}

static size_t reply_to(war_game *game, size_t rank) {
    if (rank == WAR_TOP_RANK) {
        return 0;
    }
    const size_t highest = rank == 0 ? WAR_TOP_RANK - 1 : WAR_TOP_RANK;
    return rank + 1 + random_below(&game->random, highest - rank);
}

bool war_play(war_game *game, ow_war_word word) {
    const size_t rank = rank_of(game, word);
    const bool scored =
        game->turn_count > 0 && beats(rank, rank_of(game, game->turns[game->turn_count - 1]));
    if (game->turn_count < OW_WAR_MAX_TURNS) {
        game->turns[game->turn_count++] = word;
        game->turns[game->turn_count++] = war_word_of(game, reply_to(game, rank));
    }
    return scored;
}

int war_finish(war_game *game) {
    int points = 0;
    for (size_t turn = game->turn_count; turn <= OW_WAR_MAX_TURNS; turn += 2) {
        ow_war_word word;
        if (ow_war_of_the_words(game->turns, turn, &word) != OW_OK) {
            return -1;
        }
        points += war_play(game, word);
    }
    return points;
}
