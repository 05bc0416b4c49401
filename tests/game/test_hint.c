/* Hints. */
#include "game/advice/tally.h"
#include "game/lists.h"
#include "support/oracle.h"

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
        expect_no_guess(hint);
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
    random_stream stream = {(uint64_t)_i};
    for (size_t round = 0; round < 60; round++) {
        made_game made;
        make_small_game(&made, &stream);
        checked_hint(&made, oracle_count);
    }
}
END_TEST

static const game_shape sampled_shapes[] = {
    {12, 0}, {12, 12}, {9, 22}, {8, 128, .letters = 5}, {8, 90, ANSWERS_EVEN, .columns = 4},
};

START_TEST(a_hint_from_a_sample_is_exact_and_fair) {
    made_game made;
    make_game(&made, sampled_shapes[_i], &(random_stream){1});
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
    word_list list = every_string((ow_alphabet){.size = OW_LETTERS}, 3);
    made_game made = {.game = {.length = 3, .dictionary = list.dictionary}};
    ck_assert_uint_eq(checked_hint(&made, oracle_count).count, list.count);
    free_list(&list);
}
END_TEST

/* Sets `left` by answer, and returns the difference. */
static uint64_t brute_split(const word_list *matches, ow_word guess, uint64_t left[2]) {
    left[OW_EVEN] = left[OW_ODD] = 0;
    for (size_t i = 0; i < matches->count; i++) {
        left[answer_to(guess.text, matches->words[i].text)]++;
    }
    return MAX(left[OW_EVEN], left[OW_ODD]) - MIN(left[OW_EVEN], left[OW_ODD]);
}

static word_list matches_among(const word_list *words, const ow_game *game) {
    word_list matches = {.words = room_for(words->count)};
    for (size_t i = 0; i < words->count; i++) {
        if (is_match_of(game, words->words[i].text)) {
            matches.words[matches.count++] = words->words[i];
        }
    }
    return matches;
}

static uint64_t least_bias(const word_list *matches, const word_list *guesses) {
    uint64_t least = matches->count;
    for (size_t i = 0; i < guesses->count; i++) {
        const uint64_t bias = brute_split(matches, guesses->words[i], (uint64_t[2]){0});
        least = MIN(least, bias);
    }
    return least;
}

/* Returns the bias, which is the count when there is no guess. */
static uint64_t exact_bias(ow_hint hint, const word_list *matches) {
    ck_assert_uint_eq(hint.count, matches->count);
    if (hint.guess.text[0] == '\0') {
        expect_no_guess(hint);
        return hint.count;
    }
    uint64_t left[2];
    const uint64_t bias = brute_split(matches, hint.guess, left);
    ck_assert(hint.if_even == left[OW_EVEN] && hint.if_odd == left[OW_ODD] && bias < hint.count);
    return bias;
}

/* Some guesses repeat, and some answers are wrong. */
static void ask_at_random(made_game *made, const word_list *words, random_stream *stream) {
    const ow_word secret = any_word(words, stream);
    *made = (made_game){.game.length = strlen(secret.text)};
    made->game.excluded[0] = (uint32_t)random_below(stream, 2) << 1;
    for (size_t i = 0, count = random_below(stream, 10); i < count; i++) {
        const bool repeats = i > 0 && random_below(stream, 6) == 0;
        const ow_word guess = repeats ? made->guesses[i - 1].word : any_word(words, stream);
        add_guess(made, guess, answer_to(guess.text, secret.text));
        if (random_below(stream, 12) == 0) {
            flip_answer(made, i);
        }
    }
}

static void check_hints(const ow_variant *variant, const word_list *words,
                        const word_list *guesses) {
    word_list matches = matches_among(words, &variant->game);
    const ow_hint listed = hint_for(variant, guesses->dictionary);
    ck_assert_uint_eq(exact_bias(listed, &matches), least_bias(&matches, guesses));
    ck_assert(listed.guess.text[0] == '\0' || is_in_list(guesses, &listed.guess));

    const ow_hint plain = hint_for(variant, NULL);
    const uint64_t bias = exact_bias(plain, &matches);
    if (variant->alphabet.size == 2) {
        ck_assert_uint_eq(bias, least_bias(&matches, guesses)); /* all guesses split alike */
    } else if (matches.count > 1) {
        ck_assert_uint_lt(bias, matches.count);
    }
    if (variant->game.dictionary != NULL && bias < matches.count &&
        !is_in_list(words, &plain.guess)) {
        ck_assert_uint_lt(bias, least_bias(&matches, words));
    }
    free_list(&matches);
}

START_TEST(no_listed_word_splits_a_dictionary_game_better) {
    const size_t letters = alphabet_sizes[_i];
    random_stream stream = {letters};
    for (size_t round = 0; round < 48; round++) {
        const size_t length = 1 + round % OW_MAX_LENGTH;
        word_list words = random_list(letters, length, 1 + random_below(&stream, 700), &stream);
        word_list guesses = random_list(letters, length, 1 + random_below(&stream, 60), &stream);
        made_game made;
        ask_at_random(&made, &words, &stream);
        made.game.dictionary = words.dictionary;
        check_hints(&(ow_variant){.game = made.game, .alphabet.size = letters}, &words, &guesses);
        free_list(&words);
        free_list(&guesses);
    }
}
END_TEST

START_TEST(no_listed_word_splits_a_game_of_strings_better) {
    static const size_t lengths[COUNT_OF(alphabet_sizes)] = {12, 8, 2, 2, 2};
    const ow_alphabet alphabet = {.size = alphabet_sizes[_i]};
    random_stream stream = {alphabet.size};
    word_list strings = every_string(alphabet, lengths[_i]);
    for (size_t round = 0; round < 30; round++) {
        word_list guesses =
            random_list(alphabet.size, lengths[_i], 1 + random_below(&stream, 40), &stream);
        made_game made;
        ask_at_random(&made, &strings, &stream);
        check_hints(&(ow_variant){.game = made.game, .alphabet = alphabet}, &strings, &guesses);
        free_list(&guesses);
    }
    free_list(&strings);
}
END_TEST

START_TEST(a_real_word_is_preferred) {
    word_list english = built_in_list(ow_dictionary_embedded, 5);
    const ow_game game = {
        .length = 5,
        .excluded = {~(1U << 2), ~(1U << 8 | 1U << 14), ~(1U << 3), ~(1U << 4), ~(1U << 17)},
        .dictionary = english.dictionary}; /* CIDER or CODER */
    const ow_hint hint = hint_for(&(ow_variant){.game = game}, NULL);
    ck_assert(hint.count == 2 && hint.if_odd == 1 && is_in_list(&english, &hint.guess));
    free_list(&english);
}
END_TEST

/* Of all the three-letter words, one alone has the last letter of the alphabet first. */
static word_list list_with_a_rare_word(void) {
    word_list all = every_string((ow_alphabet){.size = 32}, 3);
    ow_dictionary_free(all.dictionary);
    return list_of((ow_alphabet){.size = 32}, all.words, 31 * 32 * 32 + 1);
}

START_TEST(a_word_that_splits_off_one_match_is_found) {
    const size_t mistakes = (size_t)_i;
    word_list words = list_with_a_rare_word();
    for (size_t letter = 2; letter < 14; letter++) {
        /* Each pattern gives another sample, and some of those miss the rare word. */
        const ow_variant variant = {.game = {.length = 3,
                                             .excluded = {(1U << letter) - 2, 1U << 1, 1U << 1},
                                             .dictionary = words.dictionary},
                                    .mistakes = mistakes};
        word_list guesses = spelled_list((ow_alphabet){.size = 32}, "BBB `BB ");
        const ow_hint hint = hint_for(&variant, guesses.dictionary);
        ck_assert_str_eq(hint.guess.text, "`BB");
        ck_assert_uint_eq(hint.if_odd, mistakes > 0 ? hint.count : 1);
        free_list(&guesses);
    }
    free_list(&words);
}
END_TEST

START_TEST(many_strings_that_no_word_splits_get_no_guess) {
    made_game made;
    spell_game(&made, "AAAAAAAA AAAABBBB", "BBBBAAAA");
    const ow_variant variant = {.game = made.game};
    word_list known = spelled_list((ow_alphabet){0}, "AAAAAAAA AAAABBBB BBBBAAAA BBBBBBBB ");
    const ow_hint hint = hint_for(&variant, known.dictionary);
    ck_assert_uint_gt(hint.count, 1000000);
    expect_no_guess(hint);
    free_list(&known);

    word_list too_short = spelled_list((ow_alphabet){0}, "CAT ");
    expect_no_guess(hint_for(&variant, too_short.dictionary));
    free_list(&too_short);
}
END_TEST

START_TEST(guesses_come_from_the_games_alphabet) {
    static const ow_alphabet others[] = {{.size = 3, .latin = "ABC"}, {.size = OW_LETTERS}};
    word_list list = spelled_list(others[_i], "AB ");
    ck_assert_int_eq(
        ow_variant_hint(&(ow_variant){.game.length = 2}, list.dictionary, NULL, &(ow_hint){0}),
        OW_INVALID);
    free_list(&list);
}
END_TEST

static void check_tally(const kernel *vector_code, size_t length, size_t count) {
    enum { MOST_WORDS = 1100, GUESSES = 20, WEIGHT = 3 };
    random_stream stream = {count};
    word_code words[MOST_WORDS];
    for (size_t i = 0; i < MOST_WORDS; i++) {
        /* With one letter, every bit of a block is set. */
        const size_t letters = length == 1 ? 1 : OW_MAX_ALPHABET;
        words[i] = owi_encode(random_letters(&stream, length, letters).text, length);
    }
    solver with = solver_for(NULL);
    with.vector_code = vector_code;
    int32_t totals[GUESSES] = {0};
    ck_assert_int_eq(owi_tally(&with, (word_set){words, count, length}, WEIGHT,
                               (word_set){words, GUESSES, length}, totals),
                     OW_OK);
    for (size_t guess = 0; guess < GUESSES; guess++) {
        const ow_word text = owi_decode(words[guess], length);
        int32_t expected = 0;
        for (size_t i = 0; i < count; i++) {
            expected +=
                answer_to(text.text, owi_decode(words[i], length).text) == OW_ODD ? WEIGHT : 0;
        }
        ck_assert_int_eq(totals[guess], expected);
    }
}

START_TEST(every_kernel_tallies_exactly) {
    static const size_t counts[] = {0, 1, 63, 64, 65, 511, 512, 513, 1100};
    for (const kernel *each = owi_kernels; each < owi_kernels + owi_kernel_count; each++) {
        for (size_t i = 0; i < COUNT_OF(counts) && each->is_supported(); i++) {
            check_tally(each, (size_t)_i, counts[i]);
        }
    }
}
END_TEST

typedef struct {
    ow_variant variant;
    const ow_dictionary *guess_from;
} request;

static ow_status run_hint(const void *context, const ow_stop *stop) {
    const request *asked = context;
    return ow_variant_hint(&asked->variant, asked->guess_from, stop, &(ow_hint){0});
}

START_TEST(every_poll_can_stop_a_hint) {
    word_list english = built_in_list(ow_dictionary_embedded, 8);
    const ow_dictionary *words = english.dictionary;
    made_game made;
    make_game(&made, (game_shape){9, 24}, &(random_stream){1});
    const request requests[] = {
        {{.game = made.game}},
        {{.game = made.game}, words},
        {{.game = {.length = 6, .dictionary = words}}, words},
        {{.game = {.length = 5, .dictionary = words}, .mistakes = 2}},
    };
    stop_at_every_poll(run_hint, &requests[_i]);
    free_list(&english);
}
END_TEST

/* Every guess is made of letters that no match has, so each is looked at twice. */
START_TEST(every_poll_can_stop_the_search_for_a_rare_split) {
    word_list guesses = random_list(3, 8, 2000, &(random_stream){1});
    ow_dictionary_free(guesses.dictionary);
    guesses = list_of((ow_alphabet){0}, guesses.words, guesses.count);
    const request asked = {{.game = {.length = 8, .excluded = {7, 7, 7, 7, 7, 7, 7, 7}}},
                           guesses.dictionary};
    stop_at_every_poll(run_hint, &asked);
    expect_no_guess(hint_for(&asked.variant, asked.guess_from));
    free_list(&guesses);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_hints_split_is_exact, 0, 3);
    tcase_add_loop_test(tests, a_hint_from_a_sample_is_exact_and_fair, 0, COUNT_OF(sampled_shapes));
    tcase_add_test(tests, following_hints_finds_the_secret);
    tcase_add_test(tests, a_large_dictionary_is_sampled);
    tcase_add_loop_test(tests, no_listed_word_splits_a_dictionary_game_better, 0,
                        COUNT_OF(alphabet_sizes));
    tcase_add_loop_test(tests, no_listed_word_splits_a_game_of_strings_better, 0,
                        COUNT_OF(alphabet_sizes));
    tcase_add_test(tests, a_real_word_is_preferred);
    tcase_add_loop_test(tests, a_word_that_splits_off_one_match_is_found, 0, 2);
    tcase_add_test(tests, many_strings_that_no_word_splits_get_no_guess);
    tcase_add_loop_test(tests, guesses_come_from_the_games_alphabet, 0, 2);
    tcase_add_loop_test(tests, every_kernel_tallies_exactly, 1, OW_MAX_LENGTH + 1);
    tcase_add_loop_test(tests, every_poll_can_stop_a_hint, 0, 4);
    tcase_add_test(tests, every_poll_can_stop_the_search_for_a_rare_split);
}
