/* Graded riddles, numbers, the caller's screen and the list `secrets`. */
#include "game/lists.h"

#include <oddword/setting.h>

enum { YEAR = 366 };

static ow_deal day(const word_list *list, uint64_t number) {
    return (ow_deal){.draw = {list->dictionary, NULL, strlen(list->words[0].text), "year", 4},
                     .numbered = true,
                     .number = number};
}

static ow_word secret_of(ow_deal deal) {
    ow_word secret;
    ck_assert_int_eq(ow_deal_secret(&deal, NULL, &secret), OW_OK);
    return secret;
}

static ow_graded_riddle riddle_of(ow_deal deal, const ow_word *secret, ow_difficulty difficulty) {
    ow_graded_riddle graded;
    ck_assert_int_eq(ow_deal_riddle(&deal, secret, difficulty, NULL, &graded), OW_OK);
    return graded;
}

static bool is_same(const ow_word *a, const ow_word *b) {
    return strcmp(a->text, b->text) == 0;
}

/* It has one solution, which the steps reach as it says. */
static void check_riddle(const word_list *list, ow_alphabet alphabet,
                         const ow_graded_riddle *graded, ow_difficulty asked) {
    const ow_riddle *riddle = &graded->riddle;
    const ow_variant variant = {{strlen(riddle->solution.text), riddle->clues, riddle->clue_count},
                                alphabet};
    ck_assert(riddle->clue_count > 0 && riddle->clue_count <= OW_MAX_CLUES);
    for (const ow_guess *clue = riddle->clues; clue < riddle->clues + riddle->clue_count; clue++) {
        ck_assert(is_in_list(list, &clue->word) && !is_same(&clue->word, &riddle->solution));
    }
    ow_word match;
    ow_matches matches;
    ck_assert_int_eq(
        ow_variant_matches(&variant, &(ow_page){.limit = 1, .words = &match}, NULL, &matches),
        OW_OK);
    ck_assert(matches.count == 1 && is_same(&match, &riddle->solution));
    ck_assert_int_le(graded->difficulty, asked);
    if (asked != OW_UNGRADED) {
        ow_reasoning reasoning;
        size_t suppositions = 0;
        ck_assert_int_eq(ow_reason(&variant, NULL, &reasoning), OW_OK);
        for (size_t i = 0; i < reasoning.step_count; i++) {
            suppositions += reasoning.steps[i].rule == OW_SUPPOSE;
        }
        ck_assert(graded->difficulty != OW_UNGRADED && reasoning.difficulty == graded->difficulty);
        ck_assert_uint_le(suppositions, OW_MAX_SUPPOSITIONS);
        ow_reasoning_free(&reasoning);
    }
}

START_TEST(a_graded_riddle_has_one_solution_and_its_grade) {
    const size_t length = (size_t)_i;
    word_list list = built_in_list(ow_dictionary_secrets, length);
    for (uint64_t number = 0; number < (length <= 6 ? 10 : 1); number++) {
        const ow_word word = riddle_of(day(&list, number), NULL, OW_UNGRADED).riddle.solution;
        for (ow_difficulty asked = OW_EASY; asked <= OW_HARD; asked++) {
            const ow_graded_riddle graded = riddle_of(day(&list, number), NULL, asked);
            check_riddle(&list, (ow_alphabet){0}, &graded, asked);
            ck_assert(is_same(&graded.riddle.solution, &word));
            ck_assert(length > 6 ||
                      (graded.difficulty == asked && graded.riddle.clue_count <= 2 * length));
        }
    }
    /* No word is passed over as hopeless, so the order is as long as the list. */
    const ow_riddle first = riddle_of(day(&list, 0), NULL, OW_EASY).riddle;
    const ow_riddle again = riddle_of(day(&list, list.count), NULL, OW_EASY).riddle;
    ck_assert(is_same(&first.solution, &again.solution));
    free_list(&list);
}

START_TEST(any_alphabet_has_graded_riddles) {
    static const size_t sizes[] = {3, 4, 10, 31, 32};
    word_list list = random_list(sizes[_i], 4, 1500, &(random_stream){1});
    for (ow_difficulty asked = OW_EASY; asked <= OW_HARD; asked++) {
        const ow_graded_riddle graded = riddle_of(day(&list, asked), NULL, asked);
        check_riddle(&list, (ow_alphabet){.size = sizes[_i]}, &graded, asked);
    }
    free_list(&list);
}

START_TEST(a_list_that_is_too_small_has_none) {
    word_list list = spelled_list((ow_alphabet){0}, "CAT COT BAT BOT ");
    ck_assert_uint_eq(riddle_of(day(&list, 0), NULL, OW_HARD).riddle.clue_count, 0);
    ow_deal deal = day(&list, 0);
    deal.draw.length = 4;
    ck_assert_uint_eq(riddle_of(deal, NULL, OW_EASY).riddle.clue_count, 0);
    ck_assert_str_eq(secret_of(deal).text, "");
    free_list(&list);
}

/* Deals the whole list, which takes `count` days. An easy riddle is also one of every grade. */
START_TEST(every_word_of_secrets_comes_once_and_has_a_riddle) {
    word_list list = built_in_list(ow_dictionary_secrets, (size_t)_i);
    ow_word *words = room_for(list.count);
    for (size_t i = 0; i < list.count; i++) {
        const ow_riddle riddle = riddle_of(day(&list, 1000 + i), NULL, OW_EASY).riddle;
        ck_assert_msg(riddle.clue_count > 0, "no riddle for %s", riddle.solution.text);
        words[i] = riddle.solution;
    }
    word_list dealt = list_of((ow_alphabet){0}, words, list.count);
    ck_assert_uint_eq(dealt.count, list.count);
    free_list(&dealt);
    free_list(&list);
}

START_TEST(secrets_are_dealt_in_an_order_of_their_own) {
    word_list list = built_in_list(ow_dictionary_secrets, 3);
    ow_word *words = room_for(list.count);
    size_t shared = 0;
    for (size_t i = 0; i < list.count; i++) {
        words[i] = secret_of(day(&list, i));
        const ow_word later = secret_of(day(&list, i + 7 * list.count));
        const ow_word solution = riddle_of(day(&list, i), NULL, OW_EASY).riddle.solution;
        ck_assert(is_same(&later, &words[i]));
        shared += is_same(&solution, &words[i]);
    }
    word_list dealt = list_of((ow_alphabet){0}, words, list.count);
    ck_assert(dealt.count == list.count && shared < 8);
    free_list(&dealt);
    free_list(&list);
}

static void check_variety(size_t length, ow_difficulty difficulty) {
    word_list list = built_in_list(ow_dictionary_secrets, length);
    ow_word *clues = room_for((size_t)YEAR * OW_MAX_CLUES);
    size_t count = 0;
    for (size_t number = 0; number < YEAR; number++) {
        const ow_riddle riddle = riddle_of(day(&list, number), NULL, difficulty).riddle;
        for (size_t i = 0; i < riddle.clue_count; i++) {
            clues[count++] = riddle.clues[i].word;
        }
    }
    qsort(clues, count, sizeof *clues, compare_spellings);
    for (size_t i = YEAR / 20; i < count; i++) {
        ck_assert_msg(!is_same(&clues[i - YEAR / 20], &clues[i]), "%s is overused", clues[i].text);
    }
    free(clues);
    free_list(&list);
}

START_TEST(no_clue_is_in_one_riddle_of_twenty) {
    check_variety(4, (ow_difficulty)_i);
}

/* Long words have the fewest neighbours. The harder grades are slow, and left to the benchmark. */
START_TEST(nor_among_the_longest_words) {
    check_variety(OW_MAX_RIDDLE_LENGTH, OW_EASY);
}

static bool shows_any(const ow_riddle *riddle, const word_list *screen) {
    bool shown = is_in_list(screen, &riddle->solution);
    for (size_t i = 0; i < riddle->clue_count; i++) {
        shown |= is_in_list(screen, &riddle->clues[i].word);
    }
    return shown;
}

START_TEST(a_screen_changes_only_what_shows_its_words) {
    word_list list = built_in_list(ow_dictionary_secrets, 4);
    ow_word *words = room_for(list.count);
    for (size_t i = 0; i < list.count / 10; i++) {
        words[i] = list.words[10 * i];
    }
    word_list screen = list_of((ow_alphabet){0}, words, list.count / 10);
    size_t moved = 0;
    for (uint64_t i = 0; i < 160; i++) {
        const ow_difficulty asked = (ow_difficulty)(i / 2 % 4);
        ow_deal deal = day(&list, i);
        deal.numbered = i % 2 == 0;
        deal.draw.seed = list.words[i].text;
        const ow_word secret = secret_of(deal);
        const ow_riddle before = riddle_of(deal, NULL, asked).riddle;
        deal.screen = screen.dictionary;
        const ow_word other = secret_of(deal);
        const ow_graded_riddle after = riddle_of(deal, NULL, asked);

        ck_assert(is_in_list(&list, &other) && !is_in_list(&screen, &other));
        ck_assert(is_same(&secret, &other) || is_in_list(&screen, &secret));
        check_riddle(&list, (ow_alphabet){0}, &after, asked);
        ck_assert(!shows_any(&after.riddle, &screen));
        ck_assert(is_same(&before.solution, &after.riddle.solution) ||
                  is_in_list(&screen, &before.solution));
        for (size_t clue = 0; clue < before.clue_count && !shows_any(&before, &screen); clue++) {
            ck_assert(is_same(&before.clues[clue].word, &after.riddle.clues[clue].word));
        }
        moved += is_in_list(&screen, &secret) && shows_any(&before, &screen);
    }
    ck_assert_uint_gt(moved, 0);

    ow_deal deal = day(&list, 0);
    deal.screen = list.dictionary;
    ck_assert_str_eq(secret_of(deal).text, "");
    ck_assert_uint_eq(riddle_of(deal, NULL, OW_EASY).riddle.clue_count, 0);
    free_list(&screen);
    free_list(&list);
}

START_TEST(clues_are_the_best_words_unless_those_fail) {
    word_list common = built_in_list(ow_dictionary_common, 5);
    word_list best = built_in_list(ow_dictionary_secrets, 5);
    ow_deal deal = day(&common, 0);
    deal.numbered = false;
    deal.best_clues = best.dictionary;
    ow_graded_riddle graded = riddle_of(deal, &(ow_word){"BAKED"}, OW_MEDIUM);
    check_riddle(&best, (ow_alphabet){0}, &graded, OW_MEDIUM);
    /* No word of `secrets` has a J in second place, but EJECT is in `common`. */
    graded = riddle_of(deal, &(ow_word){"FJORD"}, OW_EASY);
    check_riddle(&common, (ow_alphabet){0}, &graded, OW_EASY);
    free_list(&best);
    free_list(&common);
}

START_TEST(secrets_has_everyday_words_in_their_plain_form) {
    static const char *const kept[] = {"CAT", "HOUSE", "LENS", "SHED", "RING", "NUMBER", "FAMOUS"};
    static const char *const dropped[] = {"CATS",  "BAKED", "BAKING", "TALLER", "WEEST",
                                          "SLAVE", "ENEMA", "MORON",  "BANI",   "OFF",
                                          "YOUS",  "THOUS", "BAYOUS", "MEREST"};
    ow_dictionary *secrets = NULL;
    ow_dictionary *common = NULL;
    ck_assert(ow_dictionary_secrets(&secrets) == OW_OK && ow_dictionary_common(&common) == OW_OK);
    for (size_t i = 0; i < COUNT_OF(kept); i++) {
        ck_assert_msg(ow_dictionary_has(secrets, kept[i]), "%s", kept[i]);
    }
    for (size_t i = 0; i < COUNT_OF(dropped); i++) {
        ck_assert(ow_dictionary_has(common, dropped[i]) && !ow_dictionary_has(secrets, dropped[i]));
    }
    for (size_t length = 3; length <= OW_MAX_LENGTH; length++) {
        word_list list = built_in_list(ow_dictionary_secrets, length);
        ck_assert(length > 8 || list.count >= (length == 3 ? YEAR : 1000));
        for (size_t i = 0; i < list.count; i++) {
            ck_assert_msg(ow_dictionary_has(common, list.words[i].text), "%s", list.words[i].text);
        }
        free_list(&list);
    }
    ow_dictionary_free(secrets);
    ow_dictionary_free(common);
}

START_TEST(refuses_what_breaks_the_contract) {
    word_list list = spelled_list((ow_alphabet){0}, "CAT COT ");
    word_list foreign = spelled_list((ow_alphabet){.size = 4}, "CAB ");
    ow_graded_riddle graded;
    ow_deal deal = day(&list, 0);
    ck_assert_int_eq(ow_deal_riddle(&deal, &list.words[0], OW_EASY, NULL, &graded), OW_INVALID);
    ck_assert_int_eq(ow_deal_riddle(&deal, NULL, OW_HARD + 1, NULL, &graded), OW_INVALID);
    deal.numbered = false;
    deal.screen = list.dictionary;
    ck_assert_int_eq(ow_deal_riddle(&deal, &list.words[0], OW_EASY, NULL, &graded), OW_INVALID);
    deal.screen = foreign.dictionary;
    ck_assert_int_eq(ow_deal_secret(&deal, NULL, &(ow_word){{0}}), OW_INVALID);
    free_list(&foreign);
    free_list(&list);
}

static ow_status set_hard_riddle(const void *deal, const ow_stop *stop) {
    return ow_deal_riddle(deal, NULL, OW_HARD, stop, &(ow_graded_riddle){0});
}

static ow_status deal_secret(const void *deal, const ow_stop *stop) {
    return ow_deal_secret(deal, stop, &(ow_word){{0}});
}

START_TEST(stops_when_asked) {
    word_list list = built_in_list(ow_dictionary_secrets, 5);
    const ow_deal deal = day(&list, 1);
    stop_at_every_poll(set_hard_riddle, &deal);
    stop_at_every_poll(deal_secret, &deal);
    free_list(&list);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_graded_riddle_has_one_solution_and_its_grade, 3, 9);
    tcase_add_loop_test(tests, any_alphabet_has_graded_riddles, 0, 5);
    tcase_add_test(tests, a_list_that_is_too_small_has_none);
    tcase_add_loop_test(tests, every_word_of_secrets_comes_once_and_has_a_riddle, 3, 7);
    tcase_add_test(tests, secrets_are_dealt_in_an_order_of_their_own);
    tcase_add_loop_test(tests, no_clue_is_in_one_riddle_of_twenty, OW_EASY, OW_HARD + 1);
    tcase_add_test(tests, nor_among_the_longest_words);
    tcase_add_test(tests, a_screen_changes_only_what_shows_its_words);
    tcase_add_test(tests, clues_are_the_best_words_unless_those_fail);
    tcase_add_test(tests, secrets_has_everyday_words_in_their_plain_form);
    tcase_add_test(tests, refuses_what_breaks_the_contract);
    tcase_add_test(tests, stops_when_asked);
}
