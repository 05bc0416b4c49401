/* Games in which some answers may be wrong. */
#include "game/lists.h"

static size_t wrong_answers(const ow_game *game, const ow_word *word) {
    size_t wrong = 0;
    for (size_t i = 0; i < game->guess_count; i++) {
        wrong += answer_to(game->guesses[i].word.text, word->text) != game->guesses[i].answer;
    }
    return wrong;
}

static uint64_t brute_count(const made_game *made, const word_list *list, size_t mistakes) {
    uint64_t count = 0;
    for (size_t i = 0; i < list->count; i++) {
        count += wrong_answers(&made->game, &list->words[i]) <= mistakes;
    }
    return count;
}

static uint64_t count_after(made_game *made, const word_list *list, size_t mistakes,
                            ow_guess guess) {
    add_guess(made, guess.word, guess.answer);
    const uint64_t count = brute_count(made, list, mistakes);
    made->game.guess_count--;
    return count;
}

static ow_hint checked_hint(made_game *made, const word_list *list, size_t mistakes,
                            const ow_dictionary *guess_from) {
    const ow_hint hint = hint_for(&(ow_variant){made->game, .mistakes = mistakes}, guess_from);
    ck_assert_uint_eq(hint.count, brute_count(made, list, mistakes));
    if (hint.guess.text[0] == '\0') {
        expect_no_guess(hint);
        return hint;
    }
    ck_assert_uint_eq(hint.if_even,
                      count_after(made, list, mistakes, (ow_guess){hint.guess, OW_EVEN}));
    ck_assert_uint_eq(hint.if_odd,
                      count_after(made, list, mistakes, (ow_guess){hint.guess, OW_ODD}));
    return hint;
}

START_TEST(matches_and_hints_are_exact) {
    const size_t letters = alphabet_sizes[_i];
    random_stream stream = {letters};
    for (size_t round = 0; round < 48; round++) {
        const size_t length = 1 + round % OW_MAX_LENGTH;
        const size_t mistakes = 1 + random_below(&stream, OW_MAX_MISTAKES);
        word_list list = random_list(letters, length, 600, &stream);
        made_game made = {.game = {.length = length, .dictionary = list.dictionary}};
        for (size_t i = 0, count = random_below(&stream, 14); i < count; i++) {
            const bool repeats = i > 0 && random_below(&stream, 4) == 0;
            add_guess(&made, repeats ? made.guesses[i - 1].word : any_word(&list, &stream),
                      random_below(&stream, 3) == 0 ? OW_ODD : OW_EVEN);
        }
        ow_word page[OW_MAX_PAGE];
        ow_matches matches;
        ck_assert_int_eq(ow_variant_matches(&(ow_variant){made.game, .mistakes = mistakes},
                                            &(ow_page){.limit = OW_MAX_PAGE, .words = page}, NULL,
                                            &matches),
                         OW_OK);
        ck_assert_uint_eq(matches.listed, brute_count(&made, &list, mistakes));
        for (size_t i = 0; i < matches.listed; i++) {
            ck_assert_uint_le(wrong_answers(&made.game, &page[i]), mistakes);
        }
        checked_hint(&made, &list, mistakes, NULL);
        checked_hint(&made, &list, mistakes, list.dictionary);
        free_list(&list);
    }
}
END_TEST

/* Returns the number of guesses. Any answer may be the wrong one, the last included. */
static size_t play(const word_list *list, size_t mistakes, const ow_dictionary *guess_from,
                   random_stream *stream) {
    const ow_word secret = any_word(list, stream);
    made_game made = {.game = {.length = strlen(secret.text), .dictionary = list->dictionary}};
    ow_hint hint;
    while ((hint = checked_hint(&made, list, mistakes, guess_from)).count > 1) {
        ck_assert(hint.guess.text[0] != '\0' && made.game.guess_count + 1 < OW_MAX_GUESSES);
        add_guess(&made, hint.guess, answer_to(hint.guess.text, secret.text));
        if (wrong_answers(&made.game, &secret) < mistakes && random_below(stream, 8) == 0) {
            flip_answer(&made, made.game.guess_count - 1);
        }
    }
    ck_assert_uint_eq(hint.count, 1);
    ck_assert_uint_le(wrong_answers(&made.game, &secret), mistakes);
    return made.game.guess_count;
}

START_TEST(following_hints_ends_at_the_secret) {
    const size_t letters = alphabet_sizes[_i];
    random_stream stream = {letters};
    for (size_t length = 1; length <= OW_MAX_LENGTH; length++) {
        word_list list = random_list(letters, length, 150, &stream);
        play(&list, 1 + length % OW_MAX_MISTAKES, NULL, &stream);
        free_list(&list);
    }
}
END_TEST

/* Asking everything three or five times would take 37 or 62 guesses. */
START_TEST(a_wrong_answer_costs_few_guesses) {
    enum { GAMES = 4 };
    const size_t mistakes = (size_t)_i;
    word_list english = built_in_list(ow_dictionary_embedded, 5);
    random_stream stream = {1};
    size_t guesses = 0;
    for (size_t game = 0; game < GAMES; game++) {
        guesses += play(&english, mistakes, game % 2 == 0 ? english.dictionary : NULL, &stream);
    }
    ck_assert_uint_le(guesses, GAMES * (14 + 4 * mistakes));
    free_list(&english);
}
END_TEST

START_TEST(a_sampled_hint_is_exact) {
    word_list list = every_string((ow_alphabet){.size = 32}, 3);
    made_game made = {.game = {.length = 3, .dictionary = list.dictionary}};
    add_guess(&made, (ow_word){"ABC"}, OW_EVEN);
    add_guess(&made, (ow_word){"ABC"}, OW_ODD);
    ck_assert_uint_eq(checked_hint(&made, &list, 2, NULL).count, list.count);
    free_list(&list);
}
END_TEST

START_TEST(mistakes_are_few_and_need_a_dictionary) {
    word_list list = spelled_list((ow_alphabet){0}, "CAT DOG ");
    const ow_variant variants[] = {
        {.game.length = 3, .mistakes = 1},
        {.game = {.length = 3, .dictionary = list.dictionary}, .mistakes = OW_MAX_MISTAKES + 1},
    };
    ck_assert_int_eq(ow_variant_hint(&variants[_i], NULL, NULL, &(ow_hint){0}), OW_INVALID);
    free_list(&list);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, matches_and_hints_are_exact, 0, COUNT_OF(alphabet_sizes));
    /* Not with two letters, where only one question can be asked. */
    tcase_add_loop_test(tests, following_hints_ends_at_the_secret, 1, COUNT_OF(alphabet_sizes));
    tcase_add_loop_test(tests, a_wrong_answer_costs_few_guesses, 1, OW_MAX_MISTAKES + 1);
    tcase_add_test(tests, a_sampled_hint_is_exact);
    tcase_add_loop_test(tests, mistakes_are_few_and_need_a_dictionary, 0, 2);
}
