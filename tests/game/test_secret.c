/* Drawing a secret. */
#include "game/lists.h"

#include <oddword/setting.h>

#include <stdio.h>

static ow_word drawn(ow_draw draw, size_t day) {
    char seed[32];
    draw.seed_size = (size_t)snprintf(seed, sizeof seed, "2027-%zu", day);
    draw.seed = seed;
    ow_word secret;
    ck_assert_int_eq(ow_draw_secret(&draw, &secret), OW_OK);
    return secret;
}

/* Pearson's statistic. For 99 degrees of freedom, chance puts it above 160 once in 10,000. */
static double unevenness(const size_t seen[100], size_t draws) {
    const double mean = (double)draws / 100;
    double sum = 0;
    for (size_t i = 0; i < 100; i++) {
        sum += ((double)seen[i] - mean) * ((double)seen[i] - mean) / mean;
    }
    return sum;
}

START_TEST(neighbouring_seeds_draw_evenly_and_independently) {
    enum { DRAWS = 10000 };
    word_list list = every_string((ow_alphabet){.size = 10}, 2);
    size_t words[100] = {0};
    size_t pairs[100] = {0}; /* by the first letters of two days running */
    size_t yesterday = 0;
    for (size_t day = 0; day < DRAWS; day++) {
        const ow_word word = drawn((ow_draw){list.dictionary, .length = 2}, day);
        const size_t first = (size_t)(word.text[0] - 'A');
        words[10 * first + (size_t)(word.text[1] - 'A')]++;
        pairs[10 * first + yesterday]++;
        yesterday = first;
    }
    ck_assert_double_lt(unevenness(words, DRAWS), 160);
    ck_assert_double_lt(unevenness(pairs, DRAWS), 160);
    free_list(&list);
}
END_TEST

/* A site's daily word must not change with the machine or the release. */
START_TEST(a_seed_keeps_its_word) {
    word_list list = every_string((ow_alphabet){.size = 10}, 4);
    ck_assert_str_eq(drawn((ow_draw){list.dictionary, .length = 4}, 1).text, "CJGC");
    free_list(&list);
}
END_TEST

static const struct {
    const char *words;
    bool may_be_drawn;
} endings[] = {
    {"CATS ODDS SKIS EGOS ", false},
    {"BOXES FLIES MENUS AREAS DREGS TAXIS SEEMS ", false},
    {"WOLVES CRISES PLIERS LADIES ", false},
    {"CS MS ", false},
    {"INTROS PAMPAS ", false},
    {"AS IS US ", true},
    {"NEWS LENS BIAS THIS BOSS AXIS ", true},
    {"CHESS BONUS CHAOS BASIS ATLAS YOURS ", true},
    {"ALWAYS SERIES FAMOUS TENNIS ", true},
    {"PARIS LUNES ", true}, /* not in the English list */
};

START_TEST(plurals_are_not_drawn) {
    ow_dictionary *english = NULL;
    ck_assert_int_eq(ow_dictionary_embedded(&english), OW_OK);
    word_list all = spelled_list((ow_alphabet){0}, endings[_i].words);
    for (size_t i = 0; i < all.count; i++) {
        const char *word = all.words[i].text;
        ow_draw draw = {.length = strlen(word)};
        ow_dictionary *alone = NULL;
        ck_assert_int_eq(ow_dictionary_parse(word, draw.length, &alone, NULL), OW_OK);
        draw.dictionary = alone;
        ck_assert_str_eq(drawn(draw, 0).text, word);
        draw.english = english;
        ck_assert_str_eq(drawn(draw, 0).text, endings[_i].may_be_drawn ? word : "");
        ow_dictionary_free(alone);
    }
    free_list(&all);
    ow_dictionary_free(english);
}
END_TEST

START_TEST(the_few_words_that_will_do_are_found) {
    /* Every letter but the last looks like the one whose triple is offensive. */
    ow_alphabet alphabet = {.size = 32};
    memset(alphabet.latin, from_rot13("X").text[0], alphabet.size - 1);
    word_list all = every_string(alphabet, 3);
    ow_dictionary_free(all.dictionary);
    size_t count = 0;
    for (size_t i = 0; count < 1000; i++) {
        if (i < 64 || ow_is_offensive(&alphabet, &all.words[i])) {
            all.words[count++] = all.words[i];
        }
    }
    word_list list = list_of(alphabet, all.words, count);
    size_t first = 0;
    for (size_t day = 0; day < 100; day++) {
        const ow_word word = drawn((ow_draw){list.dictionary, .length = 3}, day);
        ck_assert(strcmp(word.text, "AA`") == 0 || strcmp(word.text, "AB`") == 0);
        first += word.text[1] == 'A';
    }
    ck_assert(first > 30 && first < 70);
    free_list(&list);
}
END_TEST

START_TEST(a_draw_needs_a_list_and_a_length) {
    word_list list = spelled_list((ow_alphabet){0}, "CAT ");
    const ow_draw draws[] = {
        {.length = 3},
        {list.dictionary, .length = 0},
        {list.dictionary, .length = OW_MAX_LENGTH + 1},
        {list.dictionary, .length = 3, .seed_size = 1},
    };
    for (size_t i = 0; i < COUNT_OF(draws); i++) {
        ck_assert_int_eq(ow_draw_secret(&draws[i], &(ow_word){0}), OW_INVALID);
    }
    ck_assert_str_eq(drawn((ow_draw){list.dictionary, .length = 4}, 0).text, "");
    free_list(&list);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, neighbouring_seeds_draw_evenly_and_independently);
    tcase_add_test(tests, a_seed_keeps_its_word);
    tcase_add_loop_test(tests, plurals_are_not_drawn, 0, COUNT_OF(endings));
    tcase_add_test(tests, the_few_words_that_will_do_are_found);
    tcase_add_test(tests, a_draw_needs_a_list_and_a_length);
}
