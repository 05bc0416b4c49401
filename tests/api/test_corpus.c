/* Replays the fuzzer's corpus. The target aborts when a reply breaks one of its rules. */
#include "fuzz/target.h"
#include "support/calls.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

START_TEST(the_corpus_holds_and_covers_every_route) {
    glob_t files;
    ck_assert_int_eq(glob(CORPUS "/*", 0, NULL, &files), 0);
    uint64_t covered = 0;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        static char input[1 << 16];
        FILE *file = fopen(files.gl_pathv[i], "rb");
        ck_assert_ptr_nonnull(file);
        const size_t size = fread(input, 1, sizeof input - 1, file);
        ck_assert(feof(file));
        fclose(file);
        LLVMFuzzerTestOneInput((const uint8_t *)input, size);

        input[size] = '\0';
        input[strcspn(input, "\n")] = '\0';
        const api_route *route = api_find_route(input);
        covered |= route != NULL ? UINT64_C(1) << (route - api_routes) : 0;
    }
    globfree(&files);
    for (size_t i = 0; i < api_route_count; i++) {
        ck_assert_msg(covered >> i & 1, "%s needs a file in " CORPUS, api_routes[i].path);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_corpus_holds_and_covers_every_route);
}
