/* Let F(x, y) be the answer; it ignores signs and the order of x and y. Off the axes, block the two
 * steps away from home:
 *
 *     F(x, y) = 1 + (F(x - 1, y) + F(x, y - 1)) / 2
 *
 * On an axis, leave the step home and one step aside: F(0, y) = 1 + (F(0, y - 1) + F(1, y)) / 2.
 * Putting the first line in place of F(1, y) removes the cycle:
 *
 *     F(0, y) = 2 + (2 F(0, y - 1) + F(1, y - 1)) / 3
 *
 * At y = 1 this reads F(0, 1) = 2 + F(0, 1) / 3, so F(0, 1) = 3 and F(1, 1) = 4. */
#include "base/common.h"
#include "puzzles/range.h"

#include <oddword/puzzles.h>

#include <stdlib.h>

ow_status ow_sheepwalking(int x, int y, double *expected_moves) {
    if (!in_range(x, -OW_SHEEP_MAX_OFFSET, OW_SHEEP_MAX_OFFSET) ||
        !in_range(y, -OW_SHEEP_MAX_OFFSET, OW_SHEEP_MAX_OFFSET)) {
        return OW_INVALID;
    }
    const int last_row = MAX(abs(x), abs(y));

    /* One row of F, from the axis to the diagonal. */
    double moves[OW_SHEEP_MAX_OFFSET + 1] = {3, 4};
    for (int row = 2; row <= last_row; row++) {
        moves[0] = 2 + (2 * moves[0] + moves[1]) / 3;
        for (int column = 1; column < row; column++) {
            moves[column] = 1 + (moves[column - 1] + moves[column]) / 2;
        }
        moves[row] = 1 + moves[row - 1];
    }
    *expected_moves = last_row == 0 ? 0 : moves[MIN(abs(x), abs(y))];
    return OW_OK;
}
