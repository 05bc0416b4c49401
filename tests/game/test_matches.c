/* Counting and listing, through the public headers alone. */
#include "support/oracle.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

static uint64_t count_of(const ow_game *game) {
    uint64_t count = 0;
    ck_assert_int_eq(ow_count(game, NULL, &count), OW_OK);
    return count;
}

static ow_matches page_of(const ow_game *game, ow_page page) {
    ow_matches matches;
    ck_assert_int_eq(ow_find_matches(game, &page, NULL, &matches), OW_OK);
    return matches;
}

static const struct {
    const char *even;
    const char *odd;
    const char *matches;
} examples[] = {
    {"DAY MAY BUY", "SAY DUE TEN", "SEE "},
    {"QMNA UQJE", "HUIF QMZB QEHJ LBJL", "HBHB HBZJ HEZL LEIB LEZF LUHB LUZJ QBIA QBNF QUNL "},
    {"NODSN", "MOOTN CRXXU SREQR DEREX HOYGF CDLCP ZTDOC STEEB", "CODER "},
    {"", "AB BC CA", ""},
    {"SAME", "SAME", ""},
    {"", "Z Z Z", "Z "},
};

START_TEST(solves_the_examples) {
    made_game made;
    spell_game(&made, examples[_i].even, examples[_i].odd);
    ow_word words[20];
    const ow_matches matches = page_of(&made.game, (ow_page){.limit = 20, .words = words});
    char text[200] = "";
    for (size_t i = 0; i < matches.listed; i++) {
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s ", words[i].text);
    }
    ck_assert_str_eq(text, examples[_i].matches);
    ck_assert_uint_eq(matches.count, matches.listed);
    ck_assert(!matches.more);
}
END_TEST

START_TEST(pages_concatenate_to_the_full_list) {
    static ow_word all[32 * 32 * 32 * 32];
    random_stream stream = {(uint64_t)_i};
    for (size_t round = 0; round < 60; round++) {
        made_game made;
        make_small_variant(&made, &stream);
        const ow_variant variant = variant_of(&made);
        size_t count = COUNT_OF(all);
        oracle_matches(&variant, NULL, all, &count);

        ow_word words[OW_MAX_PAGE];
        ow_page page = {.words = words};
        size_t seen = 0;
        for (bool more = true; more;) {
            page.limit = 1 + random_below(&stream, MIN(count / 4 + 2, (size_t)OW_MAX_PAGE));
            ow_matches matches;
            ck_assert_int_eq(ow_variant_matches(&variant, &page, NULL, &matches), OW_OK);
            ck_assert_uint_eq(matches.count, count);
            ck_assert_uint_eq(matches.listed, MIN(page.limit, count - seen));
            ck_assert_mem_eq(words, all + seen, matches.listed * sizeof words[0]);
            seen += matches.listed;
            more = matches.more;
            ck_assert(more == (seen < count));
            page.after = more ? all[seen - 1].text : NULL;
        }
    }
}
END_TEST

START_TEST(the_two_answers_add_up) {
    static const game_shape shapes[] = {
        {12, 0},
        {12, 15},
        {10, 25},
        {9, 17},
        {9, 40},
        {8, 63, .letters = 9},
        {8, 127, .columns = 4},
    };
    random_stream stream = {(uint64_t)_i};
    made_game made;
    make_game(&made, shapes[_i], &stream);
    const uint64_t before = count_of(&made.game);
    add_guess(&made, random_letters(&stream, made.game.length, OW_LETTERS), OW_EVEN);
    const uint64_t if_even = count_of(&made.game);
    flip_answer(&made, made.game.guess_count - 1);
    ck_assert_uint_gt(before, 0);
    ck_assert_uint_eq(if_even + count_of(&made.game), before);
}
END_TEST

/* One even guess leaves (26^12 + 24^12) / 2 words, which no double can hold. */
START_TEST(counts_past_two_to_the_53_are_exact) {
    made_game made;
    spell_game(&made, "ABCDEFGHIJKL", "");
    ck_assert_uint_eq(count_of(&made.game), (95428956661682176 + 36520347436056576) / 2);
    made.game.excluded[0] = 1U << 25;
    made.game.guess_count = 0;
    ck_assert_uint_eq(count_of(&made.game), 95428956661682176 / 26 * 25);
}
END_TEST

START_TEST(only_if_all_lists_all_or_nothing) {
    made_game made;
    spell_game(&made, "A", "");
    ow_word words[25];
    ow_page page = {.limit = 25, .only_if_all = true, .words = words};
    ck_assert_uint_eq(page_of(&made.game, page).listed, 25);
    page.limit = 24;
    const ow_matches matches = page_of(&made.game, page);
    ck_assert(matches.count == 25 && matches.listed == 0 && !matches.more);
}
END_TEST

START_TEST(nothing_follows_the_last_word) {
    const ow_game game = {.length = OW_MAX_LENGTH};
    ow_word words[2];
    ow_matches matches = page_of(&game, (ow_page){"ZZZZZZZZZZZY", 2, .words = words});
    ck_assert(matches.listed == 1 && !matches.more);
    ck_assert_str_eq(words[0].text, "ZZZZZZZZZZZZ");
    matches = page_of(&game, (ow_page){"ZZZZZZZZZZZZ", 2, .words = words});
    ck_assert(matches.listed == 0 && !matches.more);
}
END_TEST

START_TEST(refuses_a_game_that_breaks_the_rules) {
    static const ow_guess many[OW_MAX_GUESSES + 1];
    const ow_game games[] = {
        {.length = 0},
        {.length = OW_MAX_LENGTH + 1},
        {3, NULL, 1},
        {3, many, COUNT_OF(many)},
        {3, &(ow_guess){{"AB"}}, 1},
        {3, &(ow_guess){{"ABCD"}}, 1},
        {3, &(ow_guess){{"abc"}}, 1},
        {3, &(ow_guess){{"ABC"}, 2}, 1},
    };
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        ck_assert_int_eq(ow_count(&games[i], NULL, &(uint64_t){0}), OW_INVALID);
        ck_assert_int_eq(ow_find_matches(&games[i], &(ow_page){0}, NULL, &(ow_matches){0}),
                         OW_INVALID);
        ck_assert_int_eq(ow_find_hint(&games[i], NULL, &(ow_hint){0}), OW_INVALID);
        ck_assert_int_eq(ow_explain(&games[i], NULL, &(ow_explanation){0}), OW_INVALID);
    }
}
END_TEST

START_TEST(refuses_a_variant_that_breaks_the_rules) {
    const ow_variant variants[] = {
        {.game.length = 3, .alphabet.size = OW_MIN_ALPHABET - 1},
        {.game.length = 3, .alphabet.size = OW_MAX_ALPHABET + 1},
        {.game = {3, &(ow_guess){{"ABE"}}, 1}, .alphabet.size = 4},
        {.game = {3, &(ow_guess){{"AB["}}, 1}},
        {.game.length = 3, .mistakes = 1},
    };
    for (const ow_variant *variant = variants; variant < variants + COUNT_OF(variants); variant++) {
        ck_assert_int_eq(ow_variant_matches(variant, &(ow_page){0}, NULL, &(ow_matches){0}),
                         OW_INVALID);
        ck_assert_int_eq(ow_variant_letters(variant, NULL, (uint32_t[OW_MAX_LENGTH]){0}),
                         OW_INVALID);
        ck_assert_int_eq(ow_variant_hint(variant, NULL, NULL, &(ow_hint){0}), OW_INVALID);
        ck_assert_int_eq(ow_variant_explain(variant, true, NULL, &(ow_diagnosis){0}), OW_INVALID);
    }
}
END_TEST

/* The code after that of the last word has no letter to carry into. */
START_TEST(the_largest_alphabet_pages_to_its_end) {
    const ow_variant variant = {.game.length = OW_MAX_LENGTH, .alphabet.size = OW_MAX_ALPHABET};
    static const struct {
        const char *after;
        const char *next;
    } steps[] = {
        {"A```````````", "BAAAAAAAAAAA"}, {"```````````_", "````````````"}, {"````````````", ""}};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        ow_word next = {""};
        ow_matches matches;
        ck_assert_int_eq(ow_variant_matches(&variant, &(ow_page){steps[i].after, 1, .words = &next},
                                            NULL, &matches),
                         OW_OK);
        ck_assert_uint_eq(matches.count, UINT64_C(1) << 60);
        ck_assert_str_eq(next.text, steps[i].next);
    }
}
END_TEST

START_TEST(refuses_a_page_that_breaks_the_rules) {
    ow_word words[1];
    const ow_page pages[] = {{.limit = 1},
                             {.limit = OW_MAX_PAGE + 1, .words = words},
                             {.after = "AB"},
                             {.after = "abc"}};
    for (size_t i = 0; i < COUNT_OF(pages); i++) {
        ck_assert_int_eq(ow_find_matches(&(ow_game){3}, &pages[i], NULL, &(ow_matches){0}),
                         OW_INVALID);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, solves_the_examples, 0, COUNT_OF(examples));
    tcase_add_loop_test(tests, pages_concatenate_to_the_full_list, 0, 3);
    tcase_add_loop_test(tests, the_two_answers_add_up, 0, 7);
    tcase_add_test(tests, counts_past_two_to_the_53_are_exact);
    tcase_add_test(tests, only_if_all_lists_all_or_nothing);
    tcase_add_test(tests, nothing_follows_the_last_word);
    tcase_add_test(tests, refuses_a_game_that_breaks_the_rules);
    tcase_add_test(tests, refuses_a_variant_that_breaks_the_rules);
    tcase_add_test(tests, the_largest_alphabet_pages_to_its_end);
    tcase_add_test(tests, refuses_a_page_that_breaks_the_rules);
}
