#include "support/suite.h"

#include <stdlib.h>

/* Only a guard against hangs: sanitizers and busy machines are slow. */
enum { TIMEOUT_SECONDS = 300 };

int main(int argc, char **argv) {
    TCase *tests = tcase_create("all");
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    add_tests(tests);

    Suite *suite = suite_create(argc > 0 ? argv[0] : "oddword");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);

    /* Check calls a run of no tests a success. */
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
