#include "support/suite.h"

#include <oddword/puzzles.h>

/* Some multiple of 100 games in all, large enough for any wins and losses of 100 games today. */
enum { ALL_GAMES = 10000 };

static bool search(int max_games, int today, int overall) {
    const int all_wins = ALL_GAMES * overall / 100;
    for (int games = 1; games <= max_games; games++) {
        for (int wins = 0; wins <= games; wins++) {
            if (wins * 100 == games * today && wins <= all_wins &&
                games - wins <= ALL_GAMES - all_wins) {
                return true;
            }
        }
    }
    return false;
}

static bool solve(int64_t max_games, int today, int overall) {
    bool possible = false;
    ck_assert_int_eq(ow_freecell_statistics(max_games, today, overall, &possible), OW_OK);
    return possible;
}

START_TEST(agrees_with_a_search_over_records) {
    static const int overall[] = {0, 1, 56, 99, 100};
    for (int max_games = 1; max_games <= 100; max_games++) {
        for (int today = 0; today <= 100; today++) {
            ck_assert(solve(max_games, today, overall[_i]) ==
                      search(max_games, today, overall[_i]));
        }
    }
}
END_TEST

START_TEST(takes_the_most_games) {
    ck_assert(solve(OW_FREECELL_MAX_GAMES, 37, 1));
    ck_assert(!solve(OW_FREECELL_MAX_GAMES, 99, 100));
    ck_assert(solve(INT64_C(1) << 32, 37, 1));
}
END_TEST

START_TEST(refuses_what_is_out_of_range) {
    bool possible = false;
    ck_assert_int_eq(ow_freecell_statistics(0, 1, 1, &possible), OW_INVALID);
    ck_assert_int_eq(ow_freecell_statistics(OW_FREECELL_MAX_GAMES + 1, 1, 1, &possible),
                     OW_INVALID);
    for (int percent = -1; percent <= 101; percent += 102) {
        ck_assert_int_eq(ow_freecell_statistics(1, percent, 1, &possible), OW_INVALID);
        ck_assert_int_eq(ow_freecell_statistics(1, 1, percent, &possible), OW_INVALID);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, agrees_with_a_search_over_records, 0, 5);
    tcase_add_test(tests, takes_the_most_games);
    tcase_add_test(tests, refuses_what_is_out_of_range);
}
