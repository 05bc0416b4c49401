#include "support/countdown.h"
#include "support/suite.h"

#include <oddword/puzzles.h>

#include <string.h>

enum { SMALL = 13 };

typedef struct {
    ow_card cards[SMALL];
    size_t count;
    int best[1 << SMALL]; /* by the set of cards played, which settles the rest; -1 if unknown */
} small_game;

/* Tries every card in hand at every turn. */
static int play_all(small_game *game, unsigned played, size_t drawn, int turns) {
    int *best = &game->best[played];
    if (*best < 0) {
        *best = 0;
        for (size_t i = 0; turns > 0 && i < MIN(drawn, game->count); i++) {
            const ow_card card = game->cards[i];
            if ((played >> i & 1) == 0) {
                const int rest = play_all(game, played | 1U << i, drawn + (size_t)card.draw,
                                          turns - 1 + card.turns);
                *best = MAX(*best, card.score + rest);
            }
        }
    }
    return *best;
}

static int solve(const ow_card cards[], size_t count, size_t hand_size) {
    int score = -1;
    ck_assert_int_eq(ow_pseudominion(cards, count, hand_size, NULL, &score), OW_OK);
    return score;
}

START_TEST(agrees_with_exhaustive_play) {
    random_stream random = {2};
    for (int round = 0; round < 5000; round++) {
        small_game game = {.count = 1 + random_below(&random, SMALL)};
        memset(game.best, -1, sizeof game.best);
        const size_t hand_size = 1 + random_below(&random, MIN(game.count, 6));
        for (size_t i = 0; i < game.count; i++) {
            const bool gives_turns = random_below(&random, i == 0 ? 1 : 4) == 0;
            game.cards[i].draw = (int)random_below(&random, OW_CARD_MAX_DRAW + 1);
            game.cards[i].score = (int)random_below(&random, OW_CARD_MAX_SCORE + 1);
            game.cards[i].turns = gives_turns ? (int)random_below(&random, 6) : 0;
        }
        ck_assert_int_eq(solve(game.cards, game.count, hand_size),
                         play_all(&game, 0, hand_size, 1));
    }
}
END_TEST

START_TEST(the_last_turn_cannot_play_what_it_draws) {
    const ow_card cards[] = {{1, 3, 0}, {0, 50, 9}};
    ck_assert_int_eq(solve(cards, 2, 1), 3);
}
END_TEST

/* One card of 50 turns, then both queues at their longest, with scores of 50 and 1 mixed. */
static void deal_largest(ow_card cards[OW_MAX_CARDS]) {
    cards[0] = (ow_card){2, 50, 50};
    for (int i = 1; i < OW_MAX_CARDS; i++) {
        cards[i] = (ow_card){1 + i % 2, i % 3 == 0 ? 50 : 1, 0};
    }
}

START_TEST(takes_the_largest_games) {
    ow_card cards[OW_MAX_CARDS];
    deal_largest(cards);
    ck_assert_int_eq(solve(cards, OW_MAX_CARDS, OW_MAX_CARDS), 50 + 26 * 50 + 24);
    for (int draw = 0; draw <= OW_CARD_MAX_DRAW; draw++) {
        for (size_t i = 0; i < OW_MAX_CARDS; i++) {
            cards[i] = (ow_card){draw, 50, i < 2 ? 50 : 0};
        }
        ck_assert_int_eq(solve(cards, OW_MAX_CARDS, 2), draw == 0 ? 100 : 4000);
    }
}
END_TEST

START_TEST(stops_at_any_poll) {
    ow_card cards[OW_MAX_CARDS];
    deal_largest(cards);
    for (long polls = 0; polls < 40; polls += 13) {
        long left = polls;
        const ow_stop stop = countdown(&left);
        int score = 0;
        ck_assert_int_eq(ow_pseudominion(cards, OW_MAX_CARDS, 1, &stop, &score), OW_STOPPED);
    }
}
END_TEST

START_TEST(refuses_what_is_out_of_range) {
    static const ow_card bad[] = {{3, 0, 0},  {-1, 0, 0}, {0, 51, 0},
                                  {0, -1, 0}, {0, 0, 51}, {0, 0, -1}};
    static const ow_card blank[OW_MAX_CARDS + 1];
    int score = 0;
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        ck_assert_int_eq(ow_pseudominion(&bad[i], 1, 1, NULL, &score), OW_INVALID);
    }
    ck_assert_int_eq(ow_pseudominion(blank, OW_MAX_CARDS + 1, 1, NULL, &score), OW_INVALID);
    ck_assert_int_eq(ow_pseudominion(blank, 2, 0, NULL, &score), OW_INVALID);
    ck_assert_int_eq(ow_pseudominion(blank, 2, 3, NULL, &score), OW_INVALID);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, agrees_with_exhaustive_play);
    tcase_add_test(tests, the_last_turn_cannot_play_what_it_draws);
    tcase_add_test(tests, takes_the_largest_games);
    tcase_add_test(tests, stops_at_any_poll);
    tcase_add_test(tests, refuses_what_is_out_of_range);
}
