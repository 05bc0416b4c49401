/* POST /puzzles/freecell-statistics */
#include "api/handlers.h"
#include "api/json/field.h"

#include <oddword/puzzles.h>

enum { FIELD_GAMES, FIELD_TODAY, FIELD_OVERALL };

bool handle_freecell_statistics(api_call *call, const api_field *body) {
    static const char *const names[] = {"max_games_today", "percent_today", "percent_overall"};
    api_field fields[COUNT_OF(names)];
    int64_t games = 0;
    int64_t today = 0;
    int64_t overall = 0;
    bool possible = false;
    if (!read_object(call, body, names, COUNT_OF(names), fields) ||
        !read_integer(call, &fields[FIELD_GAMES], 1, OW_FREECELL_MAX_GAMES, &games) ||
        !read_integer(call, &fields[FIELD_TODAY], 0, 100, &today) ||
        !read_integer(call, &fields[FIELD_OVERALL], 0, 100, &overall) ||
        !succeeded(call, ow_freecell_statistics(games, (int)today, (int)overall, &possible))) {
        return false;
    }
    put_boolean(&call->out, call->out.root, "possible", possible);
    return true;
}
