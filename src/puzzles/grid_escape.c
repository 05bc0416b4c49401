/* The first players in reading order stay: they walk north, then west, into a loop of the first two
 * cells. The others walk south, where they meet only cells like their own. */
#include <oddword/puzzles.h>

static char exit_of(size_t cell, size_t columns, size_t staying) {
    if (cell >= staying) {
        return 'S';
    }
    if (cell == 0) {
        return columns > 1 ? 'E' : 'S';
    }
    return cell < columns ? 'W' : 'N';
}

ow_status ow_grid_escape(size_t rows, size_t columns, size_t escapes, ow_grid *grid) {
    if (rows == 0 || columns == 0 || rows > OW_GRID_MAX_CELLS / columns ||
        escapes > rows * columns) {
        return OW_INVALID;
    }
    const size_t staying = rows * columns - escapes;
    /* Whoever stays ends in a loop, and a loop holds at least two cells. */
    *grid = (ow_grid){.possible = staying != 1};
    for (size_t cell = 0; grid->possible && cell < rows * columns; cell++) {
        grid->exits[cell] = exit_of(cell, columns, staying);
    }
    return OW_OK;
}
