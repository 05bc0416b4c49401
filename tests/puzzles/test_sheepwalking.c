#include "support/suite.h"

#include <oddword/puzzles.h>

#include <math.h>

/* The field for value iteration. The cells on its rim count as hopeless. */
enum { HOME = 12, SIDE = 2 * HOME + 1, COMPARED = 8, HOPELESS = 1000 };

static double solve(int x, int y) {
    double moves = -1;
    ck_assert_int_eq(ow_sheepwalking(x, y, &moves), OW_OK);
    return moves;
}

/* Tries every pair of blocks: on two neighbours, on one, or out of the sheep's way. */
static double best_step(const double neighbours[4]) {
    double best = HOPELESS;
    for (unsigned blocked = 0; blocked < 16; blocked++) {
        double sum = 0;
        int open = 0;
        for (unsigned way = 0; way < 4; way++) {
            if ((blocked >> way & 1) == 0) {
                sum += neighbours[way];
                open++;
            }
        }
        best = open >= 2 ? fmin(best, 1 + sum / open) : best;
    }
    return best;
}

START_TEST(agrees_with_value_iteration) {
    static double moves[SIDE][SIDE];
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
        moves[cell / SIDE][cell % SIDE] = HOPELESS;
    }
    for (int sweep = 0; sweep < 300; sweep++) {
        for (int x = 1; x < SIDE - 1; x++) {
            for (int y = 1; y < SIDE - 1; y++) {
                const double neighbours[] = {moves[x - 1][y], moves[x + 1][y], moves[x][y - 1],
                                             moves[x][y + 1]};
                moves[x][y] = x == HOME && y == HOME ? 0 : best_step(neighbours);
            }
        }
    }
    for (int x = -COMPARED; x <= COMPARED; x++) {
        for (int y = -COMPARED; y <= COMPARED; y++) {
            ck_assert_double_eq_tol(solve(x, y), moves[HOME + x][HOME + y], 1e-9);
        }
    }
}
END_TEST

START_TEST(reaches_the_far_corner) {
    ck_assert_double_eq_tol(solve(500, -500), 1026.706085222, 1e-8);
    /* Along the rim too, each value is one move more than the best pair of neighbours. */
    ck_assert_double_eq_tol(solve(0, 500), 1 + (solve(0, 499) + solve(1, 500)) / 2, 1e-9);
    ck_assert_double_eq_tol(solve(-500, 77), 1 + (solve(-499, 77) + solve(-500, 76)) / 2, 1e-9);
}
END_TEST

START_TEST(refuses_what_is_out_of_range) {
    static const int offsets[] = {501, -501, INT32_MIN, INT32_MAX};
    for (size_t i = 0; i < COUNT_OF(offsets); i++) {
        double moves = 0;
        ck_assert_int_eq(ow_sheepwalking(offsets[i], 0, &moves), OW_INVALID);
        ck_assert_int_eq(ow_sheepwalking(0, offsets[i], &moves), OW_INVALID);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, agrees_with_value_iteration);
    tcase_add_test(tests, reaches_the_far_corner);
    tcase_add_test(tests, refuses_what_is_out_of_range);
}
