/* The screen for offensive words. Here too they are in ROT13, and the labels are model-labelled. */
#include "game/lists.h"
#include "game/words/screen.h"

#include <oddword/setting.h>

static const ow_alphabet a_to_z = {0};

static const char *const offensive[] = {
    "NFF",      "XXX",          "JBC",     "JBCF",    "PBBAF",    "QNEXL",
    "TVCFL",    "SNTBG",        "JUVGRL",  "FUVGGL",  "OVGPUVAT", "TBYYVJBT",
    "CRQRENFG", "ZBGURESHPXRE", "DHRRERE", "PUVAXRQ", "SNTBGVAT", "ERGNEQVAT",
};

/* Many begin or end with an offensive word. */
static const ow_word harmless[] = {
    {"ASSAY"}, {"ASSESS"},  {"CLASS"},     {"COCKY"},  {"COCKTAIL"}, {"CUMIN"},   {"GAY"},
    {"GRAPE"}, {"PRICKLY"}, {"RACCOON"},   {"SHAGGY"}, {"SHIITAKE"}, {"SNICKER"}, {"SPICES"},
    {"SPICY"}, {"TARDY"},   {"THERAPIST"}, {"TITHED"}, {"TITLED"},   {"TITTER"},
};

START_TEST(whole_words_are_barred) {
    for (size_t i = 0; i < COUNT_OF(offensive); i++) {
        const ow_word word = from_rot13(offensive[i]);
        ck_assert_msg(ow_is_offensive(&a_to_z, &word), "%s", offensive[i]);
    }
    for (size_t i = 0; i < COUNT_OF(harmless); i++) {
        ck_assert_msg(!ow_is_offensive(&a_to_z, &harmless[i]), "%s", harmless[i].text);
    }
}
END_TEST

START_TEST(the_table_is_sorted_and_each_word_is_found) {
    for (size_t i = 0; i < owi_offensive_word_count; i++) {
        const ow_word *entry = &owi_offensive_words[i];
        ck_assert_uint_le(strnlen(entry->text, sizeof entry->text), OW_MAX_LENGTH);
        ck_assert(i == 0 || compare_spellings(entry - 1, entry) < 0);
        const ow_word word = from_rot13(entry->text);
        ck_assert(ow_is_offensive(&a_to_z, &word));
    }
}
END_TEST

START_TEST(common_has_none_and_matches_are_not_screened) {
    word_list common = built_in_list(ow_dictionary_common, (size_t)_i);
    word_list english = built_in_list(ow_dictionary_embedded, (size_t)_i);
    size_t barred = 0;
    for (size_t i = 0; i < english.count; i++) {
        if (ow_is_offensive(&a_to_z, &english.words[i])) {
            ck_assert(!is_in_list(&common, &english.words[i]));
            barred++;
        }
    }
    ck_assert_uint_gt(barred, 0);
    free_list(&common);
    free_list(&english);
}
END_TEST

START_TEST(letters_are_read_as_they_look) {
    const ow_word word = from_rot13("SNT");
    const ow_alphabet looks = {5, {word.text[2], 0, word.text[1], word.text[0], word.text[1]}};
    ck_assert(ow_is_offensive(&looks, &(ow_word){"DCA"}));
    ck_assert(ow_is_offensive(&looks, &(ow_word){"DEA"}));
    ck_assert(!ow_is_offensive(&looks, &(ow_word){"DCAB"}));
    ck_assert(!ow_is_offensive(&(ow_alphabet){.size = OW_LETTERS}, &word));
}
END_TEST

/* The game's matches are the word and its neighbours at one place, so it is among the best guesses.
 */
START_TEST(no_hint_is_offensive) {
    for (size_t i = 0; i < owi_offensive_word_count; i++) {
        const ow_word word = from_rot13(owi_offensive_words[i].text);
        ow_game game = {.length = strlen(word.text)};
        for (size_t place = 0; place < game.length; place++) {
            game.excluded[place] = ~(1U << (word.text[place] - 'A'));
        }
        game.excluded[i % 3] = 0;
        ow_hint hint;
        ck_assert_int_eq(ow_find_hint(&game, NULL, &hint), OW_OK);
        ck_assert(hint.if_odd > 0 && hint.if_even > 0 && !ow_is_offensive(&a_to_z, &hint.guess));

        ow_word *alone = room_for(1);
        *alone = word;
        word_list list = list_of(a_to_z, alone, 1);
        expect_no_guess(hint_for(&(ow_variant){.game = game}, list.dictionary));
        expect_no_guess(hint_for(&(ow_variant){.game.length = game.length}, list.dictionary));
        free_list(&list);
    }
}
END_TEST

/* Of three letters that look like these, most short strings are offensive or close to it. */
static const char *const cramped_alphabets[] = {"NFF", "XXN", "GVG", "SNT"};

START_TEST(the_screen_leaves_a_guess_for_any_two_words) {
    ow_alphabet alphabet = {.size = 3};
    memcpy(alphabet.latin, from_rot13(cramped_alphabets[_i]).text, alphabet.size);
    word_list strings = every_string(alphabet, 3);
    for (size_t first = 0; first < strings.count; first++) {
        for (size_t second = 0; second < first; second++) {
            ow_word *words = room_for(2);
            words[0] = strings.words[first];
            words[1] = strings.words[second];
            word_list pair = list_of(alphabet, words, 2);
            const ow_hint hint =
                hint_for(&(ow_variant){.game = {.length = 3, .dictionary = pair.dictionary}}, NULL);
            ck_assert(hint.if_odd == 1 && !ow_is_offensive(&alphabet, &hint.guess));
            free_list(&pair);
        }
    }
    free_list(&strings);
}
END_TEST

/* Only the letters of an offensive word occur twice at a place. So that word is the one
 * best guess, and every climb leads to it. */
START_TEST(a_hint_stops_short_of_an_offensive_word) {
    enum { LENGTH = 3, SHARING = 2, OTHERS = 8 };
    const ow_word worst = from_rot13("JBC");
    ow_word *words = room_for(LENGTH * SHARING + OTHERS);
    size_t count = 0;
    for (; count < LENGTH * SHARING + OTHERS; count++) {
        memset(words[count].text, (int)('A' + count), LENGTH);
        if (count < (size_t)LENGTH * SHARING) {
            words[count].text[count % LENGTH] = worst.text[count % LENGTH];
        }
    }
    word_list list = list_of(a_to_z, words, count);
    const ow_hint hint =
        hint_for(&(ow_variant){.game = {.length = LENGTH, .dictionary = list.dictionary}}, NULL);
    ck_assert(hint.if_odd == 5 && !ow_is_offensive(&a_to_z, &hint.guess));
    free_list(&list);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, whole_words_are_barred);
    tcase_add_test(tests, the_table_is_sorted_and_each_word_is_found);
    tcase_add_loop_test(tests, common_has_none_and_matches_are_not_screened, 3, OW_MAX_LENGTH + 1);
    tcase_add_test(tests, letters_are_read_as_they_look);
    tcase_add_test(tests, no_hint_is_offensive);
    tcase_add_test(tests, a_hint_stops_short_of_an_offensive_word);
    tcase_add_loop_test(tests, the_screen_leaves_a_guess_for_any_two_words, 0,
                        COUNT_OF(cramped_alphabets));
}
