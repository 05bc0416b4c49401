/* --dictionary, against the real program. */
#include "support/program.h"
#include "support/scratch.h"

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
    expect_refusal(scratch_folder(), "Is a directory");
    char *missing = scratch_write("missing", BYTES(""));
    unlink(missing);
    expect_refusal(missing, "missing\": No such file");
}

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, scratch_create, scratch_remove);
    tcase_add_loop_test(tests, a_list_is_read_as_people_save_it, 0, COUNT_OF(lists));
    tcase_add_test(tests, a_long_file_is_read_to_its_end);
    tcase_add_test(tests, a_useless_file_stops_start_up);
}
