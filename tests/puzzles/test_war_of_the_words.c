#include "robot.h"
#include "support/suite.h"

#include <string.h>

static ow_war_word next_word(const ow_war_word turns[], size_t count) {
    ow_war_word word;
    ck_assert_int_eq(ow_war_of_the_words(turns, count, &word), OW_OK);
    return word;
}

START_TEST(the_robot_keeps_the_rules) {
    war_game game;
    war_begin(&game, 1);
    ck_assert(!war_play(&game, war_word_of(&game, WAR_TOP_RANK - 1))); /* draws the highest */
    ck_assert(!war_play(&game, war_word_of(&game, WAR_TOP_RANK)));     /* draws the lowest */
    ck_assert(!war_play(&game, war_word_of(&game, WAR_TOP_RANK)));
    ck_assert(war_play(&game, war_word_of(&game, WAR_TOP_RANK - 1)));
    ck_assert(war_play(&game, war_word_of(&game, 0)));
    ck_assert(!war_play(&game, war_word_of(&game, 0)));
}
END_TEST

START_TEST(scores_well_in_every_game) {
    enum { GAMES = 1000 };
    int total = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        war_game game;
        war_begin(&game, seed);
        const int points = war_finish(&game);
        ck_assert_int_ge(points, 50);
        total += points;
    }
    ck_assert_double_ge((double)total / GAMES, 86);
}
END_TEST

/* Of the 71 points left after someone else's 30 random words, it loses no more than usual. */
START_TEST(takes_over_from_random_play) {
    enum { GAMES = 200 };
    int total = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        war_game game;
        war_begin(&game, seed);
        while (game.turn_count < 60) {
            war_play(&game, war_word_of(&game, random_below(&game.random, WAR_WORDS)));
        }
        total += war_finish(&game);
    }
    ck_assert_double_ge((double)total / GAMES, 71 - 14);
}
END_TEST

/* Forty echoes have passed the top, so little is left to learn. */
START_TEST(takes_over_from_a_long_echo) {
    enum { GAMES = 200 };
    int total = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        war_game game;
        war_begin(&game, seed);
        war_play(&game, war_word_of(&game, 0));
        while (game.turn_count < 80) {
            war_play(&game, game.turns[game.turn_count - 1]);
        }
        total += war_finish(&game);
    }
    ck_assert_double_ge((double)total / GAMES, 61 - 2);
}
END_TEST

START_TEST(takes_a_sure_point) {
    static const ow_war_word turns[] = {{"BBBBB"}, {"CCCCC"}, {"DDDDD"}, {"BBBBB"}};
    const ow_war_word word = next_word(turns, COUNT_OF(turns));
    ck_assert_str_eq(word.text, "CCCCC");
}
END_TEST

/* Few words in random order make cycles and contradictions that no robot would. */
START_TEST(answers_any_history_with_one_of_its_words) {
    random_stream random = {5};
    for (int round = 0; round < 2000; round++) {
        ow_war_word turns[OW_WAR_MAX_TURNS];
        const size_t count = 2 + 2 * random_below(&random, OW_WAR_MAX_TURNS / 2);
        const size_t kinds = 1 + random_below(&random, round % 2 == 0 ? 12 : WAR_WORDS);
        for (size_t i = 0; i < count; i++) {
            turns[i] = war_word_of(&(war_game){0}, random_below(&random, kinds));
        }
        const ow_war_word word = next_word(turns, count);
        ck_assert_ptr_nonnull(memmem(turns, count * sizeof word, &word, sizeof word));
    }
}
END_TEST

START_TEST(refuses_a_bad_history) {
    static const ow_war_word bad[] = {
        {"AAAA"}, {"AAAAK"}, {"aaaaa"}, {{'A', 'A', 'A', 'A', 'A', 'A'}}};
    ow_war_word turns[OW_WAR_MAX_TURNS + 2];
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        turns[i] = (ow_war_word){"JJJJJ"};
    }
    ow_war_word word;
    ck_assert_int_eq(ow_war_of_the_words(turns, 1, &word), OW_INVALID);
    ck_assert_int_eq(ow_war_of_the_words(turns, COUNT_OF(turns), &word), OW_INVALID);
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        ow_war_word pair[] = {turns[0], turns[0]};
        pair[i % 2] = bad[i];
        ck_assert_int_eq(ow_war_of_the_words(pair, 2, &word), OW_INVALID);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_robot_keeps_the_rules);
    tcase_add_test(tests, scores_well_in_every_game);
    tcase_add_test(tests, takes_over_from_random_play);
    tcase_add_test(tests, takes_over_from_a_long_echo);
    tcase_add_test(tests, takes_a_sure_point);
    tcase_add_test(tests, answers_any_history_with_one_of_its_words);
    tcase_add_test(tests, refuses_a_bad_history);
}
