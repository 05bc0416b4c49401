/* Explanations. */
#include "support/oracle.h"
#include "support/suite.h"

typedef uint64_t counter(const ow_game *game);

static uint64_t solver_count(const ow_game *game) {
    uint64_t count = 0;
    ck_assert_int_eq(ow_count(game, NULL, &count), OW_OK);
    return count;
}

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
    tcase_add_loop_test(tests, explanations_agree_with_brute_force, 0, 3);
    tcase_add_test(tests, finds_the_one_wrong_answer_in_a_long_game);
    tcase_add_test(tests, explains_a_plain_contradiction);
    tcase_add_test(tests, blames_no_guess_for_an_empty_pattern);
}
