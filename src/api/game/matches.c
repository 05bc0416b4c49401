/* POST /matches: the exact count and one page. */
#include "api/game/description.h"
#include "api/handlers.h"

#include <string.h>

enum { DEFAULT_LIMIT = 100 };
enum { FIELD_LIMIT = GAME_FIELD_COUNT, FIELD_AFTER };

static bool read_after(api_call *call, const api_field *field, ow_game *game, ow_word *after) {
    return read_word(call, field, SPELLING_LENIENT, OW_MAX_LENGTH, after->text) &&
           agree_on_length(call, field, strlen(after->text), game);
}

bool handle_matches(api_call *call, const api_field *body) {
    static const char *const names[] = {GAME_FIELD_NAMES, "limit", "after"};
    api_field fields[COUNT_OF(names)];
    game_description description;
    int64_t limit = DEFAULT_LIMIT;
    ow_word after;
    if (!read_object(call, body, names, COUNT_OF(names), fields) ||
        !read_game(call, fields, &description) ||
        (fields[FIELD_LIMIT].value != NULL &&
         !read_integer(call, &fields[FIELD_LIMIT], 0, OW_MAX_PAGE, &limit)) ||
        (fields[FIELD_AFTER].value != NULL &&
         !read_after(call, &fields[FIELD_AFTER], &description.game, &after))) {
        return false;
    }

    ow_word words[OW_MAX_PAGE];
    const ow_page page = {.after = fields[FIELD_AFTER].value != NULL ? after.text : NULL,
                          .limit = (size_t)limit,
                          .words = words};
    ow_matches matches;
    if (!succeeded(call,
                   ow_find_matches(&description.game, &page, call->request->stop, &matches))) {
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
