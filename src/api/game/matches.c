/* POST /matches: the exact count and one page. */
#include "api/game/matches.h"

#include "api/handlers.h"

enum { DEFAULT_LIMIT = 100 };
enum { FIELD_LIMIT = VARIANT_FIELD_COUNT, FIELD_AFTER, FIELD_LETTERS };

bool read_matches_query(api_call *call, const api_field *body, matches_query *query) {
    static const char *const names[] = {VARIANT_FIELD_NAMES, "limit", "after", "letters"};
    api_field fields[COUNT_OF(names)];
    game_description *description = &query->description;
    int64_t limit = DEFAULT_LIMIT;
    query->after = (ow_word){""};
    query->letters = false;
    if (!read_object(call, body, names, COUNT_OF(names), fields) ||
        !read_variant(call, fields, description) ||
        !read_switch(call, &fields[FIELD_LETTERS], &query->letters) ||
        (fields[FIELD_LIMIT].value != NULL &&
         !read_integer(call, &fields[FIELD_LIMIT], 0, OW_MAX_PAGE, &limit))) {
        return false;
    }
    query->limit = (size_t)limit;
    return fields[FIELD_AFTER].value == NULL ||
           read_game_word(call, &fields[FIELD_AFTER], description->alphabet,
                          &description->variant.game.length, &query->after);
}

/* For each word, the answers that it contradicts. */
static void put_wrong(api_output *out, const game_description *description, const ow_word words[],
                      size_t count) {
    cJSON *wrong = put_array(out, out->root, "wrong");
    for (size_t i = 0; i < count; i++) {
        put_contradicted(out, wrong, NULL, description, &words[i]);
    }
}

static bool add_letters(api_call *call, const game_description *description) {
    uint32_t sets[OW_MAX_LENGTH];
    if (!succeeded(call, ow_letters_except(&description->variant, description->excluded,
                                           &call->stop, sets))) {
        return false;
    }
    put_letters(&call->out, call->out.root, description->alphabet, sets,
                description->variant.game.length);
    return true;
}

bool handle_matches(api_call *call, const api_field *body) {
    matches_query query;
    if (!read_matches_query(call, body, &query)) {
        return false;
    }
    const game_description *description = &query.description;
    ow_word words[OW_MAX_PAGE];
    const ow_page page = {.after = query.after.text[0] != '\0' ? query.after.text : NULL,
                          .limit = query.limit,
                          .words = words};
    ow_matches matches;
    if (!succeeded(call, ow_matches_except(&description->variant, description->excluded, &page,
                                           &call->stop, &matches))) {
        return false;
    }

    api_output *out = &call->out;
    put_integer(out, out->root, "count", matches.count);
    put_words(out, description->alphabet, words, matches.listed);
    if (matches.more) {
        put_word(out, out->root, "next", description->alphabet, &words[matches.listed - 1]);
    } else {
        put_null(out, out->root, "next");
    }
    if (description->variant.mistakes > 0) {
        put_wrong(out, description, words, matches.listed);
    }
    return !query.letters || add_letters(call, description);
}
