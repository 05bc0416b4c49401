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

/* The words in the file's order, with a space after each. */
static const char *read_words(const char *text, const list_reading *reading, word_file *file) {
    static char words[4096];
    ck_assert(word_file_parse(span_of(text), reading, file));
    words[0] = '\0';
    for (size_t at = 0; at < file->size;) {
        char *word = file->words + at;
        *(char *)memchr(word, '\n', file->size - at) = '\0';
        alphabet_text room;
        sprintf(strchr(words, '\0'), "%s ", write_letters(reading->alphabet, word, &room));
        at += strlen(word) + 1;
    }
    free(file->words);
    return words;
}

static const char *words_of(const char *text, list_format format) {
    return read_words(text, &(list_reading){format, alphabet_a_to_z(), NULL}, &(word_file){0});
}

/* These give the same words under any file name. */
static const char *const files[][2] = {
    {"the 2313\nhouse  980\nwater\t775\nice cream 40\n", "THE HOUSE WATER "},
    {"a 0.5\nb -3.2 x\nc 1e-05\nd 2%\ne 1,234\nf .5\ng 1st\nh -\ni 2b\n", "A B C D E F "},
    {"owl,bird\nelk;deer\nyak , 3\n,,\n;ox\n", "OWL ELK YAK "},
    {"\"owl\",1\n'elk'\n“yak”\n‘ox’;2\n\" emu \"\n\"\"\n\"\n", "OWL ELK YAK OX EMU "},
    {"\"ice, cream\",1\n\"catch 22\"\n\"and/or\"\ndon't\n'tis\nx-ray\nice cream\n", ""},
    {"cafe\u0301\ncœur\nßßßßßß\nßßßßßßa\nb2b\n42\nдом\n", "CAFE COEUR SSSSSSSSSSSS "},
    {"\u3000owl\u2009\n\u200Felk\u200E\n\u2067yak\u2069\f\nemu\u202F\u2028\nox\u200D\n\u2014a\n",
     "OWL ELK YAK EMU "},
    {"ﬃﬃﬃﬃ", "FFIFFIFFIFFI "},
    {"[\n  \"owl\",\n  \"word\",\n  \"elk\"\n]\n", "OWL WORD ELK "},
    {"\towl\t1\n\telk\t2\n", "OWL ELK "},

    /* A header is not a word. */
    {BOM "\"word\";\"count\"\r\n\"Straße\";120\r\n", "STRASSE "},
    {"\nWord\tCount\nword\t5\nowl\t1\nword\t2\n", "WORD OWL WORD "},
    {"sep=;\n# Birds\nWords;Uses\nowl;1\n", "OWL "},
    {"word,\nword,\n", "WORD "},
    {"word;kind\nwords;noun\n", "WORDS "},
    {"word,count\nowl\nelk\n", "OWL ELK "},
    {"My birds,,\n# Seen, or heard\nword,count,\nowl,1,\n", "OWL "},
    {"Birds\n\nSeen by Ann, in May\nword,count\nowl,1\n", "OWL "},
    {"Birds,Sightings\nword,count\nowl,1\n", "OWL "},
    {"Key,Birds\nid,word\n1,owl\n", "OWL "},
    {"term,frequency\nowl,9\nelk,7\n", "OWL ELK "},
    {"Tier;Anzahl\nEule;1,5\nElch;n/a\nWal;viele\nAal;3\n", "EULE ELCH WAL AAL "},
    {"Wort;Bedeutung\nEule;ein Vogel\n", "EULE "},
    {"WordList,kind\nowl,bird\n", "OWL "},
    {"word,1gram\nowl,9\n", "OWL "},
    {"bird,weight\nowl,2 kg\nemu,40 kg\n", "OWL EMU "},
    {"bird,share\nowl,1e-05\n", "OWL "},
    {"bird,seen\nowl,2020-01-31T12:00Z\n", "OWL "},
    {"term,2020,total\nowl,1,2\n", "OWL "},
    {"word,kind\nowl,bird\n" BOM "word,kind\nelk,deer\n", "OWL ELK "},

    /* A word is not a header, nor a title. */
    {"word 500\nowl 3\n", "WORD OWL "},
    {"word,12\nowl,3\n", "WORD OWL "},
    {"wordy;adj\nowl;noun\n", "WORDY OWL "},
    {"word,noun\nrun,verb\nowl,noun\n", "WORD RUN OWL "},
    {"owl,bird\nword,unit\nelk,deer\n", "OWL WORD ELK "},
    {"owl,１２\nelk,3\n", "OWL ELK "},
    {"owl,NA\nelk,3\nyak,4\n", "OWL ELK YAK "},
    {"don't 9\nword 5\nowl 1\n", "WORD OWL "},
    {"word\nowl\n", "WORD OWL "},
    {"owl,a bird\nelk,1. a deer\nyak,1. an ox\n", "OWL ELK YAK "},
    {"owl,f639\nelk,7c41\nyak,88e4a7\n", "OWL ELK YAK "},
    {"owl,1,rare\nelk,3,5\nyak,4,6\n", "OWL ELK YAK "},
    {"owl\nelk\nyak,many\nemu,1\n", "OWL ELK YAK EMU "},
    {"owl\nelk\nterm,noun\nrun,verb\n", "OWL ELK TERM RUN "},
    {"owl\nelk\nword, the\nyak\n", "OWL ELK WORD YAK "},

    /* The header says where the words are. */
    {"id,word\n1,owl\n2,elk\n3\n", "OWL ELK "},
    {"pos,Word\nnoun,owl\nverb,run\n", "OWL RUN "},
    {"lemma;word\nrun;ran\n", "RAN "},
    {"word_form,lemma\nran,run\n", "RAN "},
    {"word_id,lemma\n1,run\n", "RUN "},
    {"rank,lemma\n1,owl\n2,elk\n", "OWL ELK "},
    {"#,word\n#1,owl\n", "OWL "},
    {"\tword\n0\towl\n", "OWL "},
    {"word\tpos\n\tnoun\nowl\tnoun\n", "OWL "},
    {"language,words\nlatin,300\n", "LATIN "},
    {"note,word\n\"big, \"\"wise\"\"\",owl\na;b,elk\n", "OWL ELK "},

    /* Part of a cell is not a word. */
    {"word,note\nowl,\"a bird\r\nor\r\n\r\nnot\"\nkm/h,a speed\nelk,\"\"\n", "OWL ELK "},
    {"owl,\"a\tbird\nor\nnot\"\nelk,\"\"\n", "OWL ELK "},
    {"owl,1\ncatch 22,2\nelk,3\n", "OWL ELK "},
    {"owl\t\"a bird\nelk\ttall, 80\"\nyak\tan ox\n", "OWL ELK YAK "},
    {"owl,\"a bird\nelk,a \"deer\"\n", "OWL ELK "},
    {"owl,9\n\",8\nelk,7\nyak,6\n\",5\n", "OWL ELK YAK "},
    {"owl\n\"\nelk\nyak\n\"\n", "OWL ELK YAK "},

    /* Any separator ends the first word of a row, and so do slashes where they are usual. */
    {"owl,1\nelk,2\nyak;an ox, hairy\nemu\ta bird, tall\n", "OWL ELK YAK EMU "},
    {"Wort;Anzahl\nEule, die;2\nElch;1\n", "EULE ELCH "},
    {"owl/Sm\nELK/S\nyak\n", "OWL ELK YAK "},
    {"owl /aʊl/\nelk /ɛlk/\n", "OWL ELK "},
    {"2\nowl,9\nelk 8\n\tyak\n", "OWL ELK YAK "},
};

START_TEST(a_row_gives_one_whole_cell_or_nothing) {
    for (list_format format = FORMAT_TEXT; format <= FORMAT_HUNSPELL; format++) {
        ck_assert_str_eq(words_of(files[_i][0], format), files[_i][1]);
    }
}
END_TEST

START_TEST(a_slash_ends_only_a_stem) {
    static const char text[] = "house/SM\nkm/h\nAC/DC\nand\\/or\nox / oxen\na\nb\nc\nd\ne\n";
    ck_assert_str_eq(words_of(text, FORMAT_SHEET), "A B C D E ");
    ck_assert_str_eq(words_of(text, FORMAT_TEXT), "HOUSE OX A B C D E ");
    ck_assert_str_eq(words_of(text, FORMAT_HUNSPELL), "HOUSE KM AC OX A B C D E ");
    ck_assert_str_eq(words_of("km/h,speed\nm/s,speed\nowl,bird\n", FORMAT_SHEET), "OWL ");
    ck_assert_str_eq(words_of("2\nhaus/Sm\nwald/h\tpo:noun\n", FORMAT_TEXT), "HAUS WALD ");
}
END_TEST

START_TEST(only_in_a_sheet_may_a_first_cell_span_lines) {
    static const char text[] = "\"an\nowl\nhoots\",1\nelk,2\n";
    ck_assert_str_eq(words_of(text, FORMAT_SHEET), "ELK ");
    ck_assert_str_eq(words_of(text, FORMAT_TEXT), "OWL ELK ");
}
END_TEST

START_TEST(quotes_that_lie_far_apart_hide_no_words) {
    char text[512] = "\"the,9\n";
    for (size_t row = 0; row < 50; row++) {
        sprintf(strchr(text, '\0'), "%s,1\n", row < 49 ? "owl" : "end\"");
    }
    word_file file;
    read_words(text, &(list_reading){FORMAT_SHEET, alphabet_a_to_z(), NULL}, &file);
    ck_assert_uint_eq(file.count, 49);
}
END_TEST

/* A .aff file, a .dic file and its words. */
static const char *const dictionaries[][3] = {
    {"", "4 # by Ann\n\tLicence\nowl po:noun\nelk/S\tnoun\nyak/S st:yak\nal dente/S\nBoeing 747\n",
     "OWL ELK YAK "},
    {BOM "FORBIDDENWORD d\r\nONLYINCOMPOUND o\r\nNEEDAFFIX\th\r\n",
     "6\nowl/S po:bird\nelk/oS\nyak/h\nyak/S\nemu/Sd\nox/h\n", "OWL YAK "},
    {"FLAG num\nFORBIDDENWORD 6\n", "3\nowl/16,60\nelk/3,6\nyak/6,3\n", "OWL "},
    {"FLAG long\nPSEUDOROOT ab\n", "2\nowl/xaby\nelk/xyab\n", "OWL "},
    {"FLAG UTF-8\nNEEDAFFIX é\n", "2\nowl/è\nelk/àé\n", "OWL "},
    {"AF 2\nAF S # 1\nAF Sd # 2\nFORBIDDENWORD d\n", "3\nowl/1\nelk/2\nyak\n", "OWL YAK "},
    {"NEEDAFFIX h\nONLYINCOMPOUND o\nSFX A Y 2\nSFX A 0 0 .\nSFX A 0 s .\nSFX B er er/A er\n"
     "SFX C 0 0/o .\nSFX D 0 s .\n",
     "6\nowl/Ah\nelk/Aho\nlover/Bh\nlove/Bh\nyak/Ch\nemu/Dh\n", "OWL LOVER "},
};

START_TEST(the_affix_file_says_which_stems_are_words) {
    affix_rules affixes;
    ck_assert_int_eq(affix_rules_parse(span_of(dictionaries[_i][0]), &affixes, &(text_span){0}),
                     OW_OK);
    const list_reading reading = {FORMAT_HUNSPELL, alphabet_a_to_z(), &affixes};
    ck_assert_str_eq(read_words(dictionaries[_i][1], &reading, &(word_file){0}),
                     dictionaries[_i][2]);
    affix_rules_free(&affixes);
}
END_TEST

START_TEST(digits_are_letters_where_the_alphabet_says_so) {
    api_alphabet alphabet;
    ck_assert(alphabet_parse(span_of("12"), &alphabet, &(alphabet_fault){""}));
    const list_reading text = {FORMAT_TEXT, &alphabet, NULL};
    const list_reading stems = {FORMAT_HUNSPELL, &alphabet, NULL};
    word_file file;
    ck_assert_str_eq(read_words("2\n12 7\n21/A\n", &text, &file), "2 12 21 ");
    ck_assert_str_eq(read_words("id,word\n1,12\n2,21\n", &text, &file), "12 21 ");
    ck_assert_str_eq(read_words(BOM "2\r\n12\r\n21/A\r\n", &stems, &file), "12 21 ");
}
END_TEST

START_TEST(without_an_alphabet_words_stay_as_written) {
    word_file file;
    ck_assert(word_file_parse(span_of("word,why\nSeñal,x\n\"дом\"\nx-ray\n,y\nb2b"),
                              &(list_reading){.format = FORMAT_SHEET}, &file));
    ck_assert(same_text((text_span){file.words, file.size}, span_of("Señal\nдом\nb2b\n")));
    free(file.words);
}
END_TEST

static const struct {
    const char *text;
    line_note note;
    size_t count;
    size_t first_number;
    const char *first;
} accounts[] = {
    {"owl\r\n\r\nдом\rb2b\n", SKIPPED_FOREIGN_LETTER, 2, 3, "дом"},
    {"owl\n ice cream 4\nelk-a deer\n", SKIPPED_NOT_ONE_WORD, 2, 2, "ice cream 4"},
    {"owl\nowl's\nowl’s\nx-ray\n", SKIPPED_COMPOUND, 3, 2, "owl's"},
    {"owl\nabbreviations\n", SKIPPED_TOO_LONG, 1, 2, "abbreviations"},
    {"owl,1\n,3", SKIPPED_EMPTY_COLUMN, 1, 2, ",3"},
    {"# birds\n// and beasts\nowl\n", SKIPPED_COMMENT, 2, 1, "# birds"},
    {"Birds\nword,count\nowl,1\n", DROPPED_TITLE, 1, 1, "Birds"},
    {"Birds\nword,count\nowl,1\n", DROPPED_HEADER, 1, 2, "word,count"},
    {"owl,elk\nyak,1\nemu,2,ox\n", DROPPED_LIKELY_HEADER, 1, 1, "owl,elk"},
    {"owl,1\nelk,yak\nemu,2,ox\n", TAKEN_FIRST_COLUMN, 2, 2, "elk,yak"},
    {"word,kind\nowl,bird\n", TAKEN_FIRST_COLUMN, 0, 0, ""},
    {"owl\nelk/S\n", CUT_AT_SLASH, 1, 2, "elk/S"},
    {"Word\nowl\n", TAKEN_HEADING, 1, 1, "Word"},
    {"Birds\nowl,1\n", TAKEN_HEADING, 1, 1, "Birds"},
    {"owl\nword\n", TAKEN_HEADING, 0, 0, ""},
    {"total,1\nowl,2\nTotal,3\n\n", TAKEN_TOTAL, 1, 3, "Total,3"},
    {"owl,\"a\nbird\"\nb2b,x\n", JOINED_LINES, 1, 1, "owl,\"a\nbird\""},
    {"owl,\"a\nbird\"\nb2b,x\n", SKIPPED_FOREIGN_LETTER, 1, 3, "b2b,x"},
};

START_TEST(doubtful_lines_are_counted_by_kind) {
    word_file file;
    read_words(accounts[_i].text, &(list_reading){FORMAT_TEXT, alphabet_a_to_z(), NULL}, &file);
    const noted_lines *lines = &file.notes[accounts[_i].note];
    ck_assert_uint_eq(lines->count, accounts[_i].count);
    ck_assert_uint_eq(lines->first_number, accounts[_i].first_number);
    ck_assert(same_text(lines->first, span_of(accounts[_i].first)));
}
END_TEST

START_TEST(text_that_is_not_utf8_is_found_by_its_line) {
    ck_assert_uint_eq(first_garbled_line(span_of("é\r\n😀\n")), 0);
    ck_assert_uint_eq(first_garbled_line(span_of("a\r\n\r\ncaf\xE9\n")), 3);
    ck_assert_uint_eq(first_garbled_line(span_of("a\n\xC3")), 2);
    ck_assert_uint_eq(first_garbled_line(span_of("\xED\xA0\x80")), 1);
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
    ck_assert_str_eq(words_of(text, _i % 3 == 0 ? FORMAT_HUNSPELL : FORMAT_TEXT), expected);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_row_gives_one_whole_cell_or_nothing, 0, COUNT_OF(files));
    tcase_add_test(tests, quotes_that_lie_far_apart_hide_no_words);
    tcase_add_test(tests, a_slash_ends_only_a_stem);
    tcase_add_test(tests, only_in_a_sheet_may_a_first_cell_span_lines);
    tcase_add_loop_test(tests, the_affix_file_says_which_stems_are_words, 0,
                        COUNT_OF(dictionaries));
    tcase_add_test(tests, digits_are_letters_where_the_alphabet_says_so);
    tcase_add_loop_test(tests, doubtful_lines_are_counted_by_kind, 0, COUNT_OF(accounts));
    tcase_add_test(tests, without_an_alphabet_words_stay_as_written);
    tcase_add_test(tests, text_that_is_not_utf8_is_found_by_its_line);
    tcase_add_loop_test(tests, a_file_that_release_1_0_read_gives_all_its_words, 0, 100);
}
