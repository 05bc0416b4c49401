/* Hints and explanations. */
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

static uint64_t count_subset(const ow_game *game, const bool kept[], counter *count_of) {
    made_game subset = {.game = *game};
    subset.game.guess_count = 0;
    for (size_t i = 0; i < game->guess_count; i++) {
        if (kept[i]) {
            add_guess(&subset, game->guesses[i].word, game->guesses[i].answer);
        }
    }
    return count_of(&subset.game);
}

/* Returns whether there was anything to explain. */
static bool check_explanation(made_game *made, counter *count_of) {
    const ow_game *game = &made->game;
    ow_explanation why;
    ck_assert_int_eq(ow_explain(game, NULL, &why), OW_OK);
    ck_assert_uint_eq(why.count, count_of(game));
    ck_assert(why.count > 0 || count_subset(game, why.in_conflict, count_of) == 0);

    for (size_t i = 0; i < game->guess_count; i++) {
        flip_answer(made, i);
        ck_assert_uint_eq(why.if_flipped[i], why.count == 0 ? count_of(game) : 0);
        flip_answer(made, i);
        if (why.in_conflict[i]) {
            why.in_conflict[i] = false;
            ck_assert(why.count == 0 && count_subset(game, why.in_conflict, count_of) > 0);
            why.in_conflict[i] = true;
        }
    }
    return why.count == 0;
}

START_TEST(explanations_agree_with_brute_force) {
    random_source source = {(uint64_t)_i};
    size_t explained = 0;
    for (size_t round = 0; round < 25; round++) {
        made_game made;
        make_small_game(&made, &source);
        if (made.game.guess_count > 0) {
            flip_answer(&made, random_below(&source, made.game.guess_count));
        }
        explained += check_explanation(&made, oracle_count);
    }
    ck_assert_uint_gt(explained, 5);
}
END_TEST

START_TEST(finds_the_one_wrong_answer_in_a_long_game) {
    made_game made;
    make_game(&made, (game_shape){7, 64}, &(random_source){1});
    flip_answer(&made, 40);
    ck_assert(check_explanation(&made, solver_count));
}
END_TEST

/* Leaving out either guess frees billions of words: too many to list. */
START_TEST(explains_a_plain_contradiction) {
    made_game made;
    spell_game(&made, "ABCDEFGHI JKLMNOPQR", "STUVWXYZA ABCDEFGHI");
    ck_assert(check_explanation(&made, solver_count));
}
END_TEST

START_TEST(blames_no_guess_for_an_empty_pattern) {
    made_game made;
    spell_game(&made, "AB", "CD");
    made.game.excluded[1] = UINT32_MAX;
    ck_assert(check_explanation(&made, oracle_count));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_hints_split_is_exact, 0, 3);
    tcase_add_loop_test(tests, a_hint_from_a_sample_is_exact_and_fair, 0, COUNT_OF(sampled_shapes));
    tcase_add_test(tests, following_hints_finds_the_secret);
    tcase_add_test(tests, a_large_dictionary_is_sampled);
    tcase_add_loop_test(tests, explanations_agree_with_brute_force, 0, 3);
    tcase_add_test(tests, finds_the_one_wrong_answer_in_a_long_game);
    tcase_add_test(tests, explains_a_plain_contradiction);
    tcase_add_test(tests, blames_no_guess_for_an_empty_pattern);
}
