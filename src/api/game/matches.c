/* POST /matches: the exact count and one page. */
#include "api/game/matches.h"

#include "api/handlers.h"

#include <string.h>

enum { DEFAULT_LIMIT = 100 };
enum { FIELD_LIMIT = GAME_FIELD_COUNT, FIELD_AFTER };

static bool read_after(api_call *call, const api_field *field, ow_game *game, ow_word *after) {
    return read_word(call, field, SPELLING_LENIENT, OW_MAX_LENGTH, after->text) &&
           agree_on_length(call, field, strlen(after->text), game);
}

bool read_matches_query(api_call *call, const api_field *body, matches_query *query) {
    static const char *const names[] = {GAME_FIELD_NAMES, "limit", "after"};
    api_field fields[COUNT_OF(names)];
    int64_t limit = DEFAULT_LIMIT;
    query->after = (ow_word){""};
    if (!read_object(call, body, names, COUNT_OF(names), fields) ||
        !read_game(call, fields, &query->description) ||
        (fields[FIELD_LIMIT].value != NULL &&
         !read_integer(call, &fields[FIELD_LIMIT], 0, OW_MAX_PAGE, &limit))) {
        return false;
    }
    query->limit = (size_t)limit;
    return fields[FIELD_AFTER].value == NULL ||
           read_after(call, &fields[FIELD_AFTER], &query->description.game, &query->after);
}

bool handle_matches(api_call *call, const api_field *body) {
    matches_query query;
    if (!read_matches_query(call, body, &query)) {
        return false;
    }
    ow_word words[OW_MAX_PAGE];
    const ow_page page = {.after = query.after.text[0] != '\0' ? query.after.text : NULL,
                          .limit = query.limit,
                          .words = words};
    ow_matches matches;
    if (!succeeded(call, ow_find_matches(&query.description.game, &page, &call->stop, &matches))) {
        return false;
    }

    api_output *out = &call->out;
    put_integer(out, out->root, "count", matches.count);
    put_words(out, words, matches.listed);
    if (matches.more) {
        put_string(out, out->root, "next", words[matches.listed - 1].text);
    } else {
        put_null(out, out->root, "next");
    }
    return true;
}
