/* Riddles. */
#include "game/lists.h"
#include "game/model/dictionary.h"
#include "game/setting/clues.h"

#include <oddword/setting.h>

static ow_draw draw_from(const word_list *list, const char *seed) {
    return (ow_draw){.dictionary = list->dictionary,
                     .length = strlen(list->words[0].text),
                     .seed = seed,
                     .seed_size = strlen(seed)};
}

static ow_riddle riddle_for(ow_draw draw, const ow_word *secret) {
    ow_riddle riddle;
    ck_assert_int_eq(ow_make_riddle(&draw, secret, NULL, &riddle), OW_OK);
    return riddle;
}

/* The matches without one of the clues, or with all if there is no such clue. They are counted
 * among `strings` or, if that is NULL, by the solver. */
static uint64_t count_without(const ow_riddle *riddle, size_t skipped, ow_alphabet alphabet,
                              const word_list *strings) {
    made_game made = {0};
    for (size_t i = 0; i < riddle->clue_count; i++) {
        if (i != skipped) {
            add_guess(&made, riddle->clues[i].word, riddle->clues[i].answer);
        }
    }
    ow_matches matches = {0};
    if (strings == NULL) {
        ck_assert_int_eq(
            ow_variant_matches(&(ow_variant){made.game, alphabet}, &(ow_page){0}, NULL, &matches),
            OW_OK);
        return matches.count;
    }
    for (size_t i = 0; i < strings->count; i++) {
        matches.count += is_match_of(&made.game, strings->words[i].text);
    }
    return matches.count;
}

static void check_rules(const ow_riddle *riddle, const word_list *list, ow_alphabet alphabet,
                        const word_list *strings) {
    ck_assert(riddle->clue_count > 0 && riddle->clue_count <= OW_MAX_CLUES);
    ck_assert(!ow_is_offensive(&alphabet, &riddle->solution));
    ck_assert_uint_eq(count_without(riddle, OW_MAX_CLUES, alphabet, strings), 1);
    for (size_t i = 0; i < riddle->clue_count; i++) {
        const ow_guess *clue = &riddle->clues[i];
        ck_assert(is_in_list(list, &clue->word) && !ow_is_offensive(&alphabet, &clue->word));
        ck_assert_str_ne(clue->word.text, riddle->solution.text);
        ck_assert_int_eq(clue->answer, answer_to(clue->word.text, riddle->solution.text));
        ck_assert_uint_gt(count_without(riddle, i, alphabet, strings), 1);
    }
}

START_TEST(english_riddles_keep_the_rules_and_are_short) {
    const size_t length = (size_t)_i;
    word_list common = built_in_list(ow_dictionary_common, length);
    for (char seed[] = "a"; seed[0] < 'e'; seed[0]++) {
        ow_draw draw = draw_from(&common, seed);
        draw.english = common.dictionary;
        const ow_riddle riddle = riddle_for(draw, NULL);
        check_rules(&riddle, &common, (ow_alphabet){0}, NULL);
        ck_assert(is_in_list(&common, &riddle.solution));
        ck_assert_uint_le(riddle.clue_count, length < 8 ? 2 * length - 1 : OW_MAX_CLUES);

        ow_word secret;
        ck_assert_int_eq(ow_draw_secret(&draw, &secret), OW_OK);
        ck_assert_str_ne(secret.text, riddle.solution.text);
    }
    free_list(&common);
}
END_TEST

START_TEST(riddles_in_any_alphabet_keep_the_rules) {
    const ow_alphabet alphabet = {.size = alphabet_sizes[_i]};
    const size_t length = alphabet.size == 3 ? 8 : 3;
    word_list strings = every_string(alphabet, length);
    random_stream stream = {alphabet.size};
    for (size_t words = 100; words <= 1600; words *= 4) {
        word_list list = random_list(alphabet.size, length, words, &stream);
        const ow_riddle riddle = riddle_for(draw_from(&list, ""), NULL);
        check_rules(&riddle, &list, alphabet, &strings);
        free_list(&list);
    }
    free_list(&strings);
}
END_TEST

START_TEST(offensive_clues_are_passed_over) {
    /* Every third word or so reads as an offensive triple. */
    ow_alphabet alphabet = {.size = 10};
    memset(alphabet.latin, from_rot13("X").text[0], 7);
    word_list strings = every_string(alphabet, 3);
    for (char seed[] = "a"; seed[0] < 'k'; seed[0]++) {
        const ow_riddle riddle = riddle_for(draw_from(&strings, seed), NULL);
        check_rules(&riddle, &strings, alphabet, &strings);
    }
    free_list(&strings);
}
END_TEST

START_TEST(a_given_secret_need_not_be_listed) {
    static const ow_word secrets[] = {{"PLANT"}, {"WORDS"}, {"FJORD"}, {"ZZZZZ"}};
    word_list english = built_in_list(ow_dictionary_embedded, 5);
    const ow_riddle riddle = riddle_for(draw_from(&english, "a"), &secrets[_i]);
    ck_assert_str_eq(riddle.solution.text, secrets[_i].text);
    check_rules(&riddle, &english, (ow_alphabet){0}, NULL);
    free_list(&english);
}
END_TEST

START_TEST(equal_arguments_give_equal_riddles) {
    word_list common = built_in_list(ow_dictionary_common, 6);
    const ow_word secret = {"GARDEN"};
    const ow_riddle first = riddle_for(draw_from(&common, "a"), &secret);
    const ow_riddle other = riddle_for(draw_from(&common, "b"), &secret);
    const ow_riddle again = riddle_for(draw_from(&common, "a"), &secret);
    ck_assert_uint_eq(first.clue_count, again.clue_count);
    size_t shared = 0;
    for (size_t i = 0; i < first.clue_count; i++) {
        ck_assert_str_eq(first.clues[i].word.text, again.clues[i].word.text);
        shared += strcmp(first.clues[i].word.text, other.clues[i].word.text) == 0;
    }
    ck_assert_uint_lt(shared, first.clue_count / 2);
    free_list(&common);
}
END_TEST

static coded_game clues_by(const kernel *vector_code, word_set pool) {
    clue_search search = {.with.vector_code = vector_code,
                          .pool = pool,
                          .tallies = calloc(pool.count, sizeof(int32_t)),
                          .solution = pool.words[pool.count / 2]};
    ck_assert(owi_code_game(&(ow_variant){.game.length = pool.length}, &search.game));
    const ow_status status = owi_find_clues(&search, 2 * pool.length - 1);
    free(search.tallies);
    ck_assert(status == OW_OK && search.game.asked != 0);
    return search.game;
}

START_TEST(every_kernel_finds_the_same_clues) {
    ow_dictionary *common = NULL;
    ck_assert_int_eq(ow_dictionary_common(&common), OW_OK);
    const word_set pool = words_of_length(common, (size_t)_i);
    const kernel *portable = &owi_kernels[owi_kernel_count - 1];
    const coded_game expected = clues_by(portable, pool);
    for (const kernel *each = owi_kernels; each < portable; each++) {
        if (each->is_supported()) {
            const coded_game game = clues_by(each, pool);
            ck_assert(game.asked == expected.asked);
            ck_assert_mem_eq(game.guesses, expected.guesses, sizeof game.guesses);
        }
    }
    ow_dictionary_free(common);
}
END_TEST

START_TEST(a_list_may_be_too_small) {
    word_list lists[] = {
        spelled_list((ow_alphabet){0}, "CAT "),
        spelled_list((ow_alphabet){0}, "CAT COT CUT BAT BUT "),
        every_string((ow_alphabet){.size = 2}, 5), /* all its words ask the same question */
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        ow_draw draw = draw_from(&lists[i], "a");
        ck_assert_uint_eq(riddle_for(draw, NULL).clue_count, 0);
        draw.length++;
        ck_assert_uint_eq(riddle_for(draw, NULL).clue_count, 0);
        free_list(&lists[i]);
    }
    /* No other common word has a J there. */
    word_list common = built_in_list(ow_dictionary_common, 5);
    ck_assert_uint_eq(riddle_for(draw_from(&common, "a"), &(ow_word){"BANJO"}).clue_count, 0);
    free_list(&common);
}
END_TEST

START_TEST(bad_lengths_and_secrets_are_refused) {
    word_list list = spelled_list((ow_alphabet){0}, "CAT ");
    ow_draw draw = draw_from(&list, "a");
    ow_riddle riddle;
    const ow_word secrets[] = {{""}, {"CATS"}, {"cat"}, {"CA["}, from_rot13("JBC")};
    for (size_t i = 0; i < COUNT_OF(secrets); i++) {
        ck_assert_int_eq(ow_make_riddle(&draw, &secrets[i], NULL, &riddle), OW_INVALID);
    }
    draw.length = OW_MIN_RIDDLE_LENGTH - 1;
    ck_assert_int_eq(ow_make_riddle(&draw, NULL, NULL, &riddle), OW_INVALID);
    draw.length = OW_MAX_RIDDLE_LENGTH + 1;
    ck_assert_int_eq(ow_make_riddle(&draw, NULL, NULL, &riddle), OW_INVALID);
    free_list(&list);
}
END_TEST

static ow_status run_riddle(const void *draw, const ow_stop *stop) {
    return ow_make_riddle(draw, NULL, stop, &(ow_riddle){0});
}

START_TEST(every_poll_can_stop_a_riddle) {
    word_list common = built_in_list(ow_dictionary_common, 7);
    const ow_draw draw = draw_from(&common, "a");
    stop_at_every_poll(run_riddle, &draw);
    free_list(&common);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, english_riddles_keep_the_rules_and_are_short, OW_MIN_RIDDLE_LENGTH,
                        OW_MAX_RIDDLE_LENGTH + 1);
    tcase_add_loop_test(tests, riddles_in_any_alphabet_keep_the_rules, 1, COUNT_OF(alphabet_sizes));
    tcase_add_test(tests, offensive_clues_are_passed_over);
    tcase_add_loop_test(tests, a_given_secret_need_not_be_listed, 0, 4);
    tcase_add_test(tests, equal_arguments_give_equal_riddles);
    tcase_add_loop_test(tests, every_kernel_finds_the_same_clues, OW_MIN_RIDDLE_LENGTH,
                        OW_MAX_RIDDLE_LENGTH + 1);
    tcase_add_test(tests, a_list_may_be_too_small);
    tcase_add_test(tests, bad_lengths_and_secrets_are_refused);
    tcase_add_test(tests, every_poll_can_stop_a_riddle);
}
