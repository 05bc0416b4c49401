#include "support/suite.h"

#include <oddword/puzzles.h>

/* Whoever is still inside after as many steps as there are cells is in a loop. */
static size_t count_escapes(const char *exits, int rows, int columns) {
    size_t escapes = 0;
    for (int start = 0; start < rows * columns; start++) {
        int row = start / columns;
        int column = start % columns;
        for (int step = 0; step < rows * columns; step++) {
            const char door = exits[row * columns + column];
            row += (door == 'S') - (door == 'N');
            column += (door == 'E') - (door == 'W');
            if (row < 0 || row >= rows || column < 0 || column >= columns) {
                escapes++;
                break;
            }
        }
    }
    return escapes;
}

static void check_shape(size_t rows, size_t columns) {
    const size_t cells = rows * columns;
    for (size_t escapes = 0; escapes <= cells; escapes++) {
        ow_grid grid;
        ck_assert_int_eq(ow_grid_escape(rows, columns, escapes, &grid), OW_OK);
        ck_assert(grid.possible == (escapes != cells - 1));
        if (grid.possible) {
            ck_assert_uint_eq(count_escapes(grid.exits, (int)rows, (int)columns), escapes);
        }
    }
}

START_TEST(every_input_gives_a_grid_that_works) {
    for (size_t rows = 1; rows <= OW_GRID_MAX_CELLS; rows++) {
        for (size_t columns = 1; rows * columns <= OW_GRID_MAX_CELLS; columns++) {
            check_shape(rows, columns);
        }
    }
}
END_TEST

START_TEST(impossible_means_that_no_grid_works) {
    const int rows = _i;
    const int columns = 6 / rows;
    const int cells = rows * columns;
    bool reached[7] = {false};
    for (int layout = 0; layout < 1 << 2 * cells; layout++) {
        char exits[6] = {0};
        for (int cell = 0; cell < cells; cell++) {
            exits[cell] = "NSEW"[layout >> 2 * cell & 3];
        }
        reached[count_escapes(exits, rows, columns)] = true;
    }
    for (int escapes = 0; escapes <= cells; escapes++) {
        ow_grid grid;
        ck_assert_int_eq(ow_grid_escape((size_t)rows, (size_t)columns, (size_t)escapes, &grid),
                         OW_OK);
        ck_assert(grid.possible == reached[escapes]);
    }
}
END_TEST

START_TEST(refuses_what_is_out_of_range) {
    static const size_t inputs[][3] = {
        {0, 1, 0},
        {1, 0, 0},
        {101, 1, 0},
        {1, 101, 0},
        {11, 10, 0},
        {2, 3, 7},
        {SIZE_MAX / 2 + 2, 2, 0}, /* the product wraps to 2 */
    };
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        ow_grid grid;
        ck_assert_int_eq(ow_grid_escape(inputs[i][0], inputs[i][1], inputs[i][2], &grid),
                         OW_INVALID);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, every_input_gives_a_grid_that_works);
    tcase_add_loop_test(tests, impossible_means_that_no_grid_works, 1, 7);
    tcase_add_test(tests, refuses_what_is_out_of_range);
}
