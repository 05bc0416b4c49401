/* The format of a word-list file. */
#include "api/spelling/spell.h"
#include "app/lists/file.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BOM "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"
#define ZERO_WIDTH_SPACE "\xE2\x80\x8B"

static text_span span(const char *text) {
    return (text_span){text, strlen(text)};
}

/* The words in the file's order, with a space after each. */
static const char *words_of(const char *text, const char *letters, bool hunspell, word_file *file) {
    static char words[4096];
    api_alphabet alphabet = *alphabet_a_to_z();
    ck_assert(letters == NULL || alphabet_parse(span(letters), &alphabet, &(alphabet_fault){""}));
    ck_assert(word_file_parse(span(text), &alphabet, hunspell, file));
    words[0] = '\0';
    for (size_t at = 0; at < file->size;) {
        char *word = file->words + at;
        *(char *)memchr(word, '\n', file->size - at) = '\0';
        alphabet_text room;
        sprintf(strchr(words, '\0'), "%s ", write_letters(&alphabet, word, &room));
        at += strlen(word) + 1;
    }
    free(file->words);
    return words;
}

static const char *const files[][2] = {
    {"the 2313\nhouse  980\nwater\t775\nice cream 40\n", "THE HOUSE WATER "},
    {"a 0.5\nb -3.2 x\nc 1e-05\nd 2%\ne 1,234\nf .5\ng 1st\nh -\ni 2b\n", "A B C D E F "},
    {"house/SM\nwater/GS\tpo:noun\nand\\/or\n", "HOUSE WATER "},
    {"owl,bird\nelk;deer\nyak , 3\n,,\n;ox\n", "OWL ELK YAK "},
    {"\"owl\",1\n'elk'\n“yak”\n‘ox’;2\n\" emu \"\n\"\"\n\"\n", "OWL ELK YAK OX EMU "},
    {"\"ice, cream\",1\n\"catch 22\"\n\"and/or\"\ndon't\n'tis\nx-ray\nice cream\n", ""},
    {BOM "\"word\";\"count\"\r\n\"Straße\";120\r\n", "STRASSE "},
    {"\nWord\tCount\nword\t5\nowl\t1\nword\t2\n", "WORD OWL WORD "},
    {"sep=;\n# Birds\nWords;Uses\nowl;1\n", "OWL "},
    {"word,count\nword,5\nowl,1\n", "WORD OWL "},
    {"word,\nword,\n", "WORD "},
    {"word;kind\nwords;noun\n", "WORDS "},
    {"don't 9\nword 5\nowl 1\n", "WORD OWL "},
    {"My birds,,\n# Seen, or heard\nword,count,\nowl,1,\n", "OWL "},
    {"word 500\nowl 3\n", "OWL "},
    {"wordy,12\nowl,3\n", "WORDY OWL "},
    {"rank,lemma\n1,owl\n2,elk\n", ""},
    {"owl,bird\n", "OWL "},
    {"owl,1\nb2b,2\n", "OWL "},
    {"word/S\nowl\n", "WORD OWL "},
    {"cafe\u0301\ncœur\nßßßßßß\nßßßßßßa\nb2b\n42\nдом\n", "CAFE COEUR SSSSSSSSSSSS "},
    {"ﬃﬃﬃﬃ", "FFIFFIFFIFFI "},
};

START_TEST(a_line_gives_its_first_column_whole_or_nothing) {
    word_file file;
    ck_assert_str_eq(words_of(files[_i][0], NULL, false, &file), files[_i][1]);
}
END_TEST

START_TEST(digits_are_letters_where_the_alphabet_says_so) {
    word_file file;
    ck_assert_str_eq(words_of("2\n12 7\n21/A\n", "12", false, &file), "2 12 21 ");
    ck_assert_str_eq(words_of(BOM "2\r\n12 7\r\n21/A\r\n", "12", true, &file), "12 21 ");
    ck_assert_str_eq(words_of("owl\n", NULL, true, &file), "OWL ");
    ck_assert_str_eq(words_of("1\nowl\n", NULL, true, &file), "OWL ");
    ck_assert_uint_eq(file.skipped[SKIP_FOREIGN_LETTER].count, 0);
}
END_TEST

START_TEST(skipped_lines_are_counted_by_reason) {
    static const struct {
        size_t count;
        size_t first_number;
        const char *first;
    } expected[] = {
        [SKIP_FOREIGN_LETTER] = {2, 4, "дом"},
        [SKIP_NOT_ONE_WORD] = {3, 2, "ice cream 4"},
        [SKIP_TOO_LONG] = {1, 7, "abbreviations"},
        [SKIP_EMPTY_COLUMN] = {1, 9, ",3"},
    };
    word_file file;
    words_of("owl\r\n ice cream 4\r\n\r\nдом\rb2b\ndon't\nabbreviations\n# x\n,3", NULL, false,
             &file);
    for (size_t i = 0; i < SKIP_REASON_COUNT; i++) {
        ck_assert_uint_eq(file.skipped[i].count, expected[i].count);
        ck_assert_uint_eq(file.skipped[i].first_number, expected[i].first_number);
        ck_assert_uint_eq(file.skipped[i].first.size, strlen(expected[i].first));
        ck_assert_mem_eq(file.skipped[i].first.bytes, expected[i].first, strlen(expected[i].first));
    }
}
END_TEST

START_TEST(text_that_is_not_utf8_is_found_by_its_line) {
    ck_assert_uint_eq(first_garbled_line(span("é\r\n😀\n")), 0);
    ck_assert_uint_eq(first_garbled_line(span("a\r\n\r\ncaf\xE9\n")), 3);
    ck_assert_uint_eq(first_garbled_line(span("a\n\xC3")), 2);
    ck_assert_uint_eq(first_garbled_line(span("\xED\xA0\x80")), 1);
    ck_assert_uint_eq(first_garbled_line((text_span){"o\0x\0", 4}), 1);
}
END_TEST

static const char *pick(random_stream *stream, const char *const choices[], size_t count) {
    return choices[random_below(stream, count)];
}

/* Release 1.0 took one word a line, amid any of these spaces and line ends, and skipped the rest.
 */
START_TEST(a_file_that_release_1_0_read_gives_all_its_words) {
    static const char *const words[] = {"word", "Word", "WORDS", "owl", "a", "abbreviation"};
    static const char *const spaces[] = {
        "", "", " ", "\t", "\t\t", BOM, NO_BREAK_SPACE, ZERO_WIDTH_SPACE};
    static const char *const ends[] = {"\n", "\r\n", "\r", "\n\n", "\n# it's\n", "\r\"\r"};
    random_stream stream = {(uint64_t)_i};
    char text[1024] = "";
    char expected[256] = "";
    for (size_t line = 0; line < 5; line++) {
        const char *word = pick(&stream, words, COUNT_OF(words));
        const char *before = pick(&stream, spaces, COUNT_OF(spaces));
        const char *after = pick(&stream, spaces, COUNT_OF(spaces));
        sprintf(strchr(text, '\0'), "%s%s%s%s", before, word, after,
                line < 4 || _i % 2 == 0 ? pick(&stream, ends, COUNT_OF(ends)) : "");
        sprintf(strchr(expected, '\0'), "%s ", word);
    }
    for (char *at = expected; *at != '\0'; at++) {
        *at = upper_case(*at);
    }
    word_file file;
    ck_assert_str_eq(words_of(text, NULL, _i % 3 == 0, &file), expected);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_line_gives_its_first_column_whole_or_nothing, 0, COUNT_OF(files));
    tcase_add_test(tests, digits_are_letters_where_the_alphabet_says_so);
    tcase_add_test(tests, skipped_lines_are_counted_by_reason);
    tcase_add_test(tests, text_that_is_not_utf8_is_found_by_its_line);
    tcase_add_loop_test(tests, a_file_that_release_1_0_read_gives_all_its_words, 0, 100);
}
