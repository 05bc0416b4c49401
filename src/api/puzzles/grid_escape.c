/* POST /puzzles/grid-escape */
#include "api/handlers.h"
#include "api/json/field.h"

#include <oddword/puzzles.h>

#include <inttypes.h>
#include <string.h>

enum { FIELD_ROWS, FIELD_COLUMNS, FIELD_ESCAPES };

static void put_grid(api_output *out, const ow_grid *grid, size_t rows, size_t columns) {
    put_boolean(out, out->root, "possible", grid->possible);
    if (!grid->possible) {
        put_null(out, out->root, "grid");
        return;
    }
    cJSON *list = put_array(out, out->root, "grid");
    for (size_t row = 0; row < rows; row++) {
        char exits[OW_GRID_MAX_CELLS + 1] = "";
        memcpy(exits, &grid->exits[row * columns], columns);
        put_string(out, list, NULL, exits);
    }
}

bool handle_grid_escape(api_call *call, const api_field *body) {
    static const char *const names[] = {"rows", "columns", "escapes"};
    api_field fields[COUNT_OF(names)];
    int64_t rows = 0;
    int64_t columns = 0;
    if (!read_object(call, body, names, COUNT_OF(names), fields) ||
        !read_integer(call, &fields[FIELD_ROWS], 1, OW_GRID_MAX_CELLS, &rows) ||
        !read_integer(call, &fields[FIELD_COLUMNS], 1, OW_GRID_MAX_CELLS, &columns)) {
        return false;
    }
    if (rows * columns > OW_GRID_MAX_CELLS) {
        return REFUSE(call, PROBLEM_INVALID_FIELD, &fields[FIELD_COLUMNS],
                      "The grid has %" PRId64 " cells. Keep rows times columns to at most %d.",
                      rows * columns, OW_GRID_MAX_CELLS);
    }
    int64_t escapes = 0;
    ow_grid grid;
    if (!read_integer(call, &fields[FIELD_ESCAPES], 0, rows * columns, &escapes) ||
        !succeeded(call, ow_grid_escape((size_t)rows, (size_t)columns, (size_t)escapes, &grid))) {
        return false;
    }
    put_grid(&call->out, &grid, (size_t)rows, (size_t)columns);
    return true;
}
