/* Hints. */
#include "support/oracle.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

typedef uint64_t counter(const ow_game *game);

static uint64_t solver_count(const ow_game *game) {
    uint64_t count = 0;
    ck_assert_int_eq(ow_count(game, NULL, &count), OW_OK);
    return count;
}

static ow_hint checked_hint(made_game *made, counter *count_of) {
    ow_hint hint;
    ck_assert_int_eq(ow_find_hint(&made->game, NULL, &hint), OW_OK);
    ck_assert_uint_eq(hint.count, count_of(&made->game));
    if (hint.count < 2) {
        ck_assert(hint.guess.text[0] == '\0' && hint.if_even == 0 && hint.if_odd == 0);
        return hint;
    }
    ck_assert(hint.if_even > 0 && hint.if_odd > 0);
    ck_assert_uint_eq(hint.if_even + hint.if_odd, hint.count);
    if (made->game.guess_count < OW_MAX_GUESSES) {
        add_guess(made, hint.guess, OW_ODD);
        ck_assert_uint_eq(hint.if_odd, count_of(&made->game));
        made->game.guess_count--;
    }
    return hint;
}

START_TEST(a_hints_split_is_exact) {
    random_source source = {(uint64_t)_i};
    for (size_t round = 0; round < 60; round++) {
        made_game made;
        make_small_game(&made, &source);
        checked_hint(&made, oracle_count);
    }
}
END_TEST

static const game_shape sampled_shapes[] = {
    {12, 0}, {12, 12}, {9, 22}, {8, 128, .letters = 5}, {8, 90, ANSWERS_EVEN, .columns = 4},
};

START_TEST(a_hint_from_a_sample_is_exact_and_fair) {
    made_game made;
    make_game(&made, sampled_shapes[_i], &(random_source){1});
    const ow_hint hint = checked_hint(&made, solver_count);
    ck_assert_uint_gt(hint.count, 20000);
    ck_assert_uint_gt(MIN(hint.if_even, hint.if_odd), hint.count / 5);
}
END_TEST

static size_t play(made_game *made, const char *secret) {
    for (;;) {
        const ow_hint hint = checked_hint(made, solver_count);
        if (hint.count < 2) {
            break;
        }
        add_guess(made, hint.guess, answer_to(hint.guess.text, secret));
    }
    ow_word last;
    ow_matches matches;
    ck_assert_int_eq(
        ow_find_matches(&made->game, &(ow_page){.limit = 1, .words = &last}, NULL, &matches),
        OW_OK);
    ck_assert_str_eq(last.text, secret);
    return made->game.guess_count;
}

START_TEST(following_hints_finds_the_secret) {
    ck_assert_uint_le(play(&(made_game){.game.length = 1}, "Z"), 25);
    ck_assert_uint_le(play(&(made_game){.game.length = 7}, "QJXZVKW"), 60);

    ow_dictionary *english = NULL;
    ck_assert_int_eq(ow_dictionary_embedded(&english), OW_OK);
    ck_assert_uint_le(play(&(made_game){.game = {.length = 5, .dictionary = english}}, "CODER"),
                      14);
    ow_dictionary_free(english);
}
END_TEST

/* More words than a hint looks at: all 26^3 strings. */
START_TEST(a_large_dictionary_is_sampled) {
    enum { WORDS = 26 * 26 * 26 };
    static char text[WORDS * 4 + 1];
    for (size_t i = 0; i < WORDS; i++) {
        snprintf(text + 4 * i, 5, "%c%c%c\n", (int)('a' + i / 676), (int)('a' + i / 26 % 26),
                 (int)('a' + i % 26));
    }
    ow_dictionary *dictionary = NULL;
    ck_assert_int_eq(ow_dictionary_parse(text, strlen(text), &dictionary, NULL), OW_OK);
    made_game made = {.game = {.length = 3, .dictionary = dictionary}};
    ck_assert_uint_eq(checked_hint(&made, oracle_count).count, WORDS);
    ow_dictionary_free(dictionary);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_hints_split_is_exact, 0, 3);
    tcase_add_loop_test(tests, a_hint_from_a_sample_is_exact_and_fair, 0, COUNT_OF(sampled_shapes));
    tcase_add_test(tests, following_hints_finds_the_secret);
    tcase_add_test(tests, a_large_dictionary_is_sampled);
}
