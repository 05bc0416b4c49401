/* Explanations. */
#include "game/source.h"
#include "support/oracle.h"
#include "support/suite.h"

#include <string.h>

/* Returns the count, and the first match or else an empty word. */
typedef uint64_t counter(const made_game *made, ow_word *first);

static uint64_t by_solver(const made_game *made, ow_word *first) {
    const ow_variant variant = variant_of(made);
    ow_matches matches;
    *first = (ow_word){""};
    ck_assert_int_eq(
        ow_variant_matches(&variant, &(ow_page){.limit = 1, .words = first}, NULL, &matches),
        OW_OK);
    return matches.count;
}

static uint64_t by_oracle(const made_game *made, ow_word *first) {
    const ow_variant variant = variant_of(made);
    *first = (ow_word){""};
    return oracle_matches(&variant, NULL, first, &(size_t){1});
}

static uint64_t count_subset(const made_game *made, const bool kept[], counter *count_of) {
    made_game subset = *made;
    subset.game.guess_count = 0;
    for (size_t i = 0; i < made->game.guess_count; i++) {
        if (kept[i]) {
            add_guess(&subset, made->guesses[i].word, made->guesses[i].answer);
        }
    }
    return count_of(&subset, &(ow_word){""});
}

static void check_flips_without_search(const ow_variant *variant, const ow_diagnosis *expected) {
    coded_game game;
    ck_assert(owi_code_game(variant, &game));
    solver with = solver_for(NULL);
    with.avoided = METHOD_SEARCH | METHOD_SUM;
    flip flips[OW_MAX_GUESSES] = {{0}};
    ck_assert_int_eq(owi_source_of(&game)->flips(&with, &game, flips), OW_OK);
    FOR_EACH_GUESS (i, game.asked) {
        ck_assert_uint_eq(flips[i].count, expected->explanation.if_flipped[i]);
        ck_assert(flips[i].count == 0 ||
                  flips[i].first == owi_encode(expected->first_if_flipped[i].text, game.length));
    }
}

/* Returns whether there was anything to explain. */
static bool check_explanation(made_game *made, counter *count_of) {
    const ow_variant variant = variant_of(made);
    ow_diagnosis whole;
    ow_diagnosis quick;
    ck_assert_int_eq(ow_variant_explain(&variant, true, NULL, &whole), OW_OK);
    ck_assert_int_eq(ow_variant_explain(&variant, false, NULL, &quick), OW_OK);
    ow_explanation *why = &whole.explanation;
    ck_assert_uint_eq(why->count, count_of(made, &(ow_word){""}));
    ck_assert(why->count > 0 || count_subset(made, why->in_conflict, count_of) == 0);

    for (size_t i = 0; i < made->game.guess_count; i++) {
        ow_word first = {""};
        flip_answer(made, i);
        ck_assert_uint_eq(why->if_flipped[i], why->count == 0 ? count_of(made, &first) : 0);
        ck_assert_str_eq(whole.first_if_flipped[i].text, first.text);
        flip_answer(made, i);
        if (why->in_conflict[i]) {
            why->in_conflict[i] = false;
            ck_assert(why->count == 0 && count_subset(made, why->in_conflict, count_of) > 0);
            why->in_conflict[i] = true;
        }
        ck_assert(!quick.explanation.in_conflict[i]);
        ck_assert_uint_eq(quick.explanation.if_flipped[i], why->if_flipped[i]);
    }
    if (why->count == 0) {
        check_flips_without_search(&variant, &whole);
    }
    return why->count == 0;
}

START_TEST(explanations_agree_with_brute_force) {
    random_stream stream = {(uint64_t)_i};
    size_t explained = 0;
    for (size_t round = 0; round < 25; round++) {
        made_game made;
        make_small_variant(&made, &stream);
        if (made.game.guess_count > 0) {
            flip_answer(&made, random_below(&stream, made.game.guess_count));
        }
        explained += check_explanation(&made, by_oracle);
    }
    ck_assert_uint_gt(explained, 5);
}
END_TEST

START_TEST(finds_the_one_wrong_answer_in_a_long_game) {
    made_game made;
    make_game(&made, (game_shape){7, 64}, &(random_stream){1});
    flip_answer(&made, 40);
    ck_assert(check_explanation(&made, by_solver));
}
END_TEST

/* Leaving out either guess frees billions of words: too many to list. */
START_TEST(explains_a_plain_contradiction) {
    made_game made;
    spell_game(&made, "ABCDEFGHI JKLMNOPQR", "STUVWXYZA ABCDEFGHI");
    ck_assert(check_explanation(&made, by_solver));
}
END_TEST

/* The first 26 guesses have every letter once at each of an odd number of positions, so their
 * answers cannot all be even. Each of them is a flip. */
START_TEST(explains_a_contradiction_that_elimination_finds) {
    made_game made = {0};
    for (size_t i = 0; i < 34; i++) {
        ow_word guess = {""};
        for (size_t place = 0; place < 7; place++) {
            guess.text[place] = (char)('A' + (i + place * (1 + i / OW_LETTERS)) % OW_LETTERS);
        }
        add_guess(&made, guess, OW_EVEN);
    }
    ck_assert(check_explanation(&made, by_solver));
}
END_TEST

START_TEST(explains_a_game_with_a_dictionary) {
    ow_dictionary *english = NULL;
    ck_assert_int_eq(ow_dictionary_embedded(&english), OW_OK);
    made_game made;
    make_game(&made, (game_shape){4, 12 + 4 * (size_t)_i, ANSWERS_RANDOM},
              &(random_stream){(uint64_t)_i});
    made.game.dictionary = english;
    ck_assert(check_explanation(&made, by_solver));
    ow_dictionary_free(english);
}
END_TEST

START_TEST(blames_no_guess_for_an_empty_pattern) {
    made_game made;
    spell_game(&made, "AB", "CD");
    made.game.excluded[1] = UINT32_MAX;
    ck_assert(check_explanation(&made, by_oracle));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, explanations_agree_with_brute_force, 0, 3);
    tcase_add_test(tests, finds_the_one_wrong_answer_in_a_long_game);
    tcase_add_test(tests, explains_a_plain_contradiction);
    tcase_add_test(tests, explains_a_contradiction_that_elimination_finds);
    tcase_add_loop_test(tests, explains_a_game_with_a_dictionary, 0, 4);
    tcase_add_test(tests, blames_no_guess_for_an_empty_pattern);
}
