/* --dictionary and --dictionaries, against the real program. */
#include "support/program.h"
#include "support/scratch.h"

#include <limits.h>
#include <stdio.h>

#define BYTES(literal) literal, sizeof(literal) - 1

static program_outcome expect_three_words(char *path) {
    const test_program program = program_start(ARGUMENTS("--dictionary", path));
    const http_reply reply =
        http_ask(program.port, "POST /matches", "", "{\"length\":3,\"dictionary\":true}");
    ASSERT_HAS(reply.body, "\"words\":[\"ELK\",\"OWL\",\"YAK\"]");
    return program_stop(&program);
}

static const struct {
    const char *bytes;
    size_t size;
    const char *logged;
} lists[] = {
    {BYTES("ELK\nOWL\nYAK\n"), "\"words\":3,\"skipped_lines\":0}"},
    {BYTES("\xEF\xBB\xBFyak\r\nOwl\r\nelk"), "\"words\":3,\"skipped_lines\":0}"},
    {BYTES("\n  owl \n\n\tyak\t\nOWL\nelk\n\n"), "\"words\":3,\"skipped_lines\":0}"},
    {BYTES("# animals\nelk\nelk's\nowl\nyak\n"), "\"words\":3,\"skipped_lines\":2}"},
};

START_TEST(a_list_is_read_as_people_save_it) {
    const program_outcome outcome =
        expect_three_words(scratch_write("my words.txt", lists[_i].bytes, lists[_i].size));
    ASSERT_HAS(outcome.output, lists[_i].logged);
}

START_TEST(a_long_file_is_read_to_its_end) {
    static const char words[] = "elk\nowl\nyak";
    static char text[1 << 18];
    memset(text, '\n', sizeof text);
    memcpy(text + sizeof text - strlen(words), words, sizeof words - 1);
    expect_three_words(scratch_write("long.txt", text, sizeof text));
}

static void expect_refusal(char *path, const char *cause) {
    expect_exit(ARGUMENTS("--dictionary", path), 2, cause);
}

START_TEST(a_useless_file_stops_start_up) {
    expect_refusal(scratch_write("empty", BYTES("")), "has no usable word");
    expect_refusal(scratch_write("numbers", BYTES("1\n2\n")), "has no usable word");
    expect_refusal(scratch_write("wide", BYTES("\xFF\xFEo\0x\0\n\0")), "is not UTF-8");
    expect_refusal(scratch_write("latin", BYTES("ox\ncaf\xE9\n")),
                   "is not UTF-8 text, from line 2");
    expect_refusal(scratch_write("ru", BYTES("дом\n")), "ends in .alphabet");
    expect_refusal(scratch_folder(), "Is a directory");
    char *missing = scratch_write("missing", BYTES(""));
    unlink(missing);
    expect_refusal(missing, "missing\": No such file");
}

static char *write_text(const char *name, const char *text) {
    return scratch_write(name, text, strlen(text));
}

START_TEST(a_file_that_would_lose_most_of_its_words_stops_start_up) {
    expect_refusal(
        write_text("defined", "OX\nCAT a small pet\nDOG a larger one\n"),
        "2 of its lines have a space or punctuation, such as line 2, \"CAT a small pet\"");
    expect_refusal(write_text("ranked", "rank,name\n1,owl\n2,elk\n"), "head the words' column");
    expect_refusal(write_text("row", "apple,berry,cider\n"), "just one word, the first of line 1");
    expect_three_words(write_text("owned", "elk\nowl\nyak\nelk's\nowl's\nyak's\nyaks'\n"));
    expect_three_words(write_text("long", "# a\n# b\n# c\n# d\nelk\nowl\nyak\nabbreviations\n"
                                          "abbreviations\nabbreviations\nabbreviations\n"));
}

START_TEST(the_log_says_what_was_taken_and_dropped) {
    const program_outcome outcome = expect_three_words(
        write_text("a.csv", "Animals\nname,seen,prey\nelk,1,\nowl,2,vole\nyak,3,\nTotal,6,\n"));
    ASSERT_HAS(outcome.output, "title above the header\",\"lines\":1,\"first_line\":1,");
    ASSERT_HAS(outcome.output, "text above numbers\",\"lines\":1,\"first_line\":2,");
    ASSERT_HAS(outcome.output, "only the first column was read");
    ASSERT_HAS(outcome.output, "may be a total\",\"lines\":1,\"first_line\":6,");
}

START_TEST(a_dic_file_is_read_with_the_aff_file_beside_it) {
    static const char stems[] = "4\nelk\nowl/S\nyak/S\nemu/X\n";
    write_text("a.aff", "# \xE9\nNEEDAFFIX X\n");
    expect_three_words(write_text("a.dic", stems));
    write_text("b.AFF", "FLAG short\n");
    expect_refusal(write_text("b.dic", stems), "the line \"FLAG short\"");
    write_text("c.aff", "NEEDAFFIX \xE9\n");
    expect_refusal(write_text("c.dic", stems), "must be UTF-8");
}

static void expect_words(const test_program *program, const char *dictionary, const char *words) {
    char body[128];
    snprintf(body, sizeof body, "{\"length\":3,\"dictionary\":%s}", dictionary);
    const http_reply reply = http_ask(program->port, "POST /matches", "", body);
    ASSERT_HAS(reply.body, words);
}

START_TEST(a_folder_gives_its_lists_and_nothing_else) {
    write_text("es.txt", "ñus\nnos\n");
    write_text("es.alphabet", "\xEF\xBB\xBF u s\to\r\nn\u0303 n\r\n\r\n");
    write_text("RU.v2.DIC", "1\nдом/K\n");
    write_text("RU.v2.ALPHABET", "МОД");
    write_text("birds.csv", "word,count\nowl,1\n");
    write_text("english.tsv", "elk\t1\n");
    write_text("RU.v2.aff", "\xFF");
    write_text("._es.txt", "\xFF");
    write_text("old.txt/es.txt", "\xFF");
    write_text("fr.alphabet", "AB");
    char link[PATH_MAX];
    snprintf(link, sizeof link, "%s/linked.txt", scratch_folder());
    ck_assert_int_eq(symlink(write_text("..data/linked.txt", "yak"), link), 0);

    const test_program program = program_start(ARGUMENTS("--dictionaries", scratch_folder()));
    expect_words(&program, "\"es\"", "[\"ÑUS\",\"NOS\"]");
    expect_words(&program, "\"RU.v2\"", "[\"ДОМ\"]");
    expect_words(&program, "\"birds\"", "[\"OWL\"]");
    expect_words(&program, "\"linked\"", "[\"YAK\"]");
    expect_words(&program, "true", "[\"ELK\"]");
    expect_words(&program, "\"old\"",
                 "The lists are: common, secrets, RU.v2, birds, english, es, linked.");
    const program_outcome outcome = program_stop(&program);
    ASSERT_HAS(outcome.output, "no word list has this alphabet's name");
    ASSERT_HAS(outcome.output, "/fr.alphabet");
    ck_assert_ptr_null(strstr(outcome.output, "/es.alphabet"));
}

START_TEST(the_last_dictionary_is_the_default_and_says_so) {
    write_text("es.alphabet", "ñus");
    char *path = write_text("es.txt", "ñus\nñus ñus\nдом\nмир\nñus\nñus\n");
    const test_program program =
        program_start(ARGUMENTS("--dictionary", "missing", "--dictionary", path));
    expect_words(&program, "true", "[\"ÑUS\"]");
    expect_words(&program, "\"default\"", "[\"ÑUS\"]");
    const http_reply reply = http_ask(program.port, "GET /dictionaries", "", "");
    ASSERT_HAS(reply.body, "\"english\",\"default\":false");
    ASSERT_HAS(reply.body, "\"default\",\"default\":true,\"alphabet\":\"ÑUS\",\"words\":1,");
    const program_outcome outcome = program_stop(&program);
    ASSERT_HAS(outcome.output, "only the last --dictionary counts; --dictionaries FOLDER");
    ASSERT_HAS(outcome.output,
               "the alphabet\",\"lines\":2,\"first_line\":3,\"first_text\":\"дом\"}");
    ASSERT_HAS(outcome.output, "or punctuation\",\"lines\":1,\"first_line\":2,");
}

static const struct {
    const char *name;
    const char *text;
    const char *cause;
} bad_neighbours[] = {
    {"es.CSV", "owl", "\"es.CSV\" and \"es.txt\""},
    {"es.alphabet", "A-Z", "es.alphabet\": \"-\" is not a letter or a digit"},
    {"es.alphabet", "", "not 0"},
    {"es.alphabet", "ÑN\nñn\n", "twice"},
    {"es.alphabet", "AB\xD1", "es.alphabet\" is not UTF-8"},
    {"es.alphabet", "01", "es.txt\" has no usable word"},
    {"README.txt", "These are lists.", "README.txt\" has no usable word"},
    {"espa\xF1ol.txt", "owl", "\"espa?ol.txt\""},
};

START_TEST(a_bad_file_in_the_folder_stops_start_up) {
    write_text("es.txt", "owl");
    write_text(bad_neighbours[_i].name, bad_neighbours[_i].text);
    expect_exit(ARGUMENTS("--dictionaries", scratch_folder()), 2, bad_neighbours[_i].cause);
}

START_TEST(a_wrong_folder_is_reported) {
    const test_program program = program_start(ARGUMENTS("--dictionaries", scratch_folder()));
    const program_outcome outcome = program_stop(&program);
    ASSERT_HAS(outcome.output, "the folder has no .txt");

    char *path = write_text("default.txt", "owl");
    expect_exit(ARGUMENTS("--dictionaries", path), 2, "Not a directory");
    expect_exit(ARGUMENTS("--dictionaries", scratch_folder(), "--dictionary", path), 2,
                "is named \"default\"");
}

START_TEST(the_screen_keeps_words_from_being_drawn_and_not_from_matching) {
    char list[PATH_MAX];
    snprintf(list, sizeof list, "%s", write_text("list", "elk\nowl\nyak\n"));
    char *screen = write_text("screen", "\xEF\xBB\xBF"
                                        "Élk\r\nдом\r\n\r\nyak");
    const test_program program = program_start(ARGUMENTS("--dictionary", list, "--screen", screen));
    for (int day = 0; day < 3; day++) {
        char body[100];
        snprintf(body, sizeof body,
                 "{\"length\":3,\"seed\":\"\",\"dictionary\":true,\"number\":%d}", day);
        const http_reply reply = http_ask(program.port, "POST /secret", "", body);
        ASSERT_HAS(reply.body, "OWL");
    }
    expect_words(&program, "true", "[\"ELK\",\"OWL\",\"YAK\"]");
    program_stop(&program);
    unlink(screen);
    expect_exit(ARGUMENTS("--screen", screen), 2, "Cannot read the screen");
}

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, scratch_create, scratch_remove);
    tcase_add_loop_test(tests, a_list_is_read_as_people_save_it, 0, COUNT_OF(lists));
    tcase_add_test(tests, a_long_file_is_read_to_its_end);
    tcase_add_test(tests, a_useless_file_stops_start_up);
    tcase_add_test(tests, a_file_that_would_lose_most_of_its_words_stops_start_up);
    tcase_add_test(tests, the_log_says_what_was_taken_and_dropped);
    tcase_add_test(tests, a_dic_file_is_read_with_the_aff_file_beside_it);
    tcase_add_test(tests, a_folder_gives_its_lists_and_nothing_else);
    tcase_add_test(tests, the_last_dictionary_is_the_default_and_says_so);
    tcase_add_loop_test(tests, a_bad_file_in_the_folder_stops_start_up, 0,
                        COUNT_OF(bad_neighbours));
    tcase_add_test(tests, a_wrong_folder_is_reported);
    tcase_add_test(tests, the_screen_keeps_words_from_being_drawn_and_not_from_matching);
}
