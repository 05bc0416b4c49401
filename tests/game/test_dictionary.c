/* Word lists, as people save them. */
#include "game/lists.h"

static const struct {
    const char *text;
    size_t skipped;
} same_lists[] = {
    {"cat\ndog\nhorse\n", 0},
    {"\xEF\xBB\xBFHorse\r\nDOG\r\nCat", 0},
    {"dog\rhorse\rcat\r", 0},
    {"\n  cat\t\n\n\ndog\xC2\xA0\n cat\nCAT\nhorse \n   \n", 0},
    {"# animals\ncat\ncat's\nsea cow\ndog\ncaf\xC3\xA9\nr2d2\nhippopotamuses\nhorse\n", 6},
};

START_TEST(every_spelling_gives_the_same_list) {
    const char *text = same_lists[_i].text;
    ow_dictionary *dictionary = NULL;
    size_t skipped = 0;
    ck_assert_int_eq(ow_dictionary_parse(text, strlen(text), &dictionary, &skipped), OW_OK);
    ck_assert_uint_eq(skipped, same_lists[_i].skipped);
    ck_assert_uint_eq(ow_dictionary_size(dictionary), 3);

    ow_word words[3];
    ow_matches matches;
    const ow_game game = {.length = 3, .dictionary = dictionary};
    ck_assert_int_eq(ow_find_matches(&game, &(ow_page){.limit = 3, .words = words}, NULL, &matches),
                     OW_OK);
    ck_assert_uint_eq(matches.listed, 2);
    ck_assert_str_eq(words[0].text, "CAT");
    ck_assert_str_eq(words[1].text, "DOG");
    ow_dictionary_free(dictionary);
}
END_TEST

START_TEST(a_list_needs_a_word) {
    ow_dictionary *dictionary = NULL;
    ck_assert_int_eq(ow_dictionary_parse(NULL, 0, &dictionary, NULL), OW_INVALID);
    ck_assert_int_eq(ow_dictionary_parse("\n 42\n", 5, &dictionary, NULL), OW_INVALID);
}
END_TEST

START_TEST(a_scan_keeps_exactly_the_matches) {
    enum { WORDS = 400 };
    random_stream stream = {(uint64_t)_i};
    const size_t length = (size_t)_i;
    made_game made;
    make_game(&made, (game_shape){length, 3, .letters = 6}, &stream);
    made.game.excluded[length - 1] = 1U << 2;

    char text[WORDS * (OW_MAX_LENGTH + 1) + 1] = "";
    uint64_t expected = 0;
    for (size_t i = 0; i < WORDS; i++) {
        const ow_word word = random_letters(&stream, length, 8);
        expected += strstr(text, word.text) == NULL && is_match_of(&made.game, word.text);
        memcpy(text + i * (length + 1), word.text, length);
        memcpy(text + i * (length + 1) + length, "\n", 2);
    }
    ow_dictionary *dictionary = NULL;
    ck_assert_int_eq(ow_dictionary_parse(text, strlen(text), &dictionary, NULL), OW_OK);
    made.game.dictionary = dictionary;
    uint64_t count = 0;
    ck_assert_int_eq(ow_count(&made.game, NULL, &count), OW_OK);
    ck_assert_uint_eq(count, expected);
    ow_dictionary_free(dictionary);
}
END_TEST

START_TEST(words_of_any_alphabet_come_out_sorted_and_distinct) {
    enum { WORDS = 900 };
    const ow_alphabet alphabet = {.size = alphabet_sizes[_i]};
    random_stream stream = {alphabet.size};
    ow_word words[WORDS];
    char text[sizeof words];
    char *end = text;
    for (size_t i = 0; i < WORDS; i++) {
        words[i] = random_letters(&stream, 1 + random_below(&stream, OW_MAX_LENGTH), alphabet.size);
        end = stpcpy(end, words[i].text);
        *end++ = '\n';
    }
    ow_dictionary *dictionary = NULL;
    ck_assert_int_eq(ow_dictionary_make(&alphabet, text, (size_t)(end - text), &dictionary), OW_OK);

    qsort(words, WORDS, sizeof words[0], compare_spellings);
    for (size_t length = 1; length <= OW_MAX_LENGTH; length++) {
        ow_word page[WORDS];
        ck_assert_int_eq(ow_find_matches(&(ow_game){.length = length, .dictionary = dictionary},
                                         &(ow_page){.limit = WORDS, .words = page}, NULL,
                                         &(ow_matches){0}),
                         OW_OK);
        size_t count = 0;
        for (size_t i = 0; i < WORDS; i++) {
            if (strlen(words[i].text) == length &&
                (i == 0 || compare_spellings(&words[i], &words[i - 1]) != 0)) {
                ck_assert_str_eq(page[count++].text, words[i].text);
            }
        }
        ck_assert_uint_eq(ow_dictionary_count(dictionary, length), count);
    }
    ow_dictionary_free(dictionary);
}
END_TEST

START_TEST(exact_text_has_nothing_but_words) {
    static const char *const texts[] = {"",     "AB",     "AB\n\n",         "AD\n",
                                        "ab\n", "AB\r\n", "AAAAAAAAAAAAA\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        ow_dictionary *dictionary = NULL;
        ck_assert_int_eq(
            ow_dictionary_make(&(ow_alphabet){.size = 3}, texts[i], strlen(texts[i]), &dictionary),
            OW_INVALID);
    }
}
END_TEST

static const struct {
    ow_word word;
    bool is_common;
} english_words[] = {
    {{"HOUSE"}, true},   {{"CAFE"}, true},      {{"CLICHE"}, true},       {{"NAIVETE"}, true},
    {{"RAMIE"}, false},  {{"JALAPENO"}, false}, {{"SMORGASBORD"}, false}, {{"GARCON"}, false},
    {{"AMIDST"}, false}, {{"WHISKY"}, false},   {{"COLOUR"}, false},      {{"CATALOGUE"}, false},
};

START_TEST(the_built_in_lists_have_their_words) {
    const ow_word *word = &english_words[_i].word;
    word_list english = built_in_list(ow_dictionary_embedded, strlen(word->text));
    word_list common = built_in_list(ow_dictionary_common, strlen(word->text));
    ck_assert(is_in_list(&english, word));
    ck_assert(is_in_list(&common, word) == english_words[_i].is_common);
    free_list(&english);
    free_list(&common);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_spelling_gives_the_same_list, 0, COUNT_OF(same_lists));
    tcase_add_test(tests, a_list_needs_a_word);
    tcase_add_loop_test(tests, a_scan_keeps_exactly_the_matches, 1, OW_MAX_LENGTH + 1);
    tcase_add_loop_test(tests, words_of_any_alphabet_come_out_sorted_and_distinct, 0,
                        COUNT_OF(alphabet_sizes));
    tcase_add_test(tests, exact_text_has_nothing_but_words);
    tcase_add_loop_test(tests, the_built_in_lists_have_their_words, 0, COUNT_OF(english_words));
}
