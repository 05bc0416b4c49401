/* POST /solve: the contest problem, with its constraints enforced. */
#include "api/game/matches.h"
#include "api/handlers.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_GUESSES = 18, MAX_LENGTH = 9, MAX_MATCHES = 100 };

static bool read_contest_word(api_call *call, const api_field *field, const api_alphabet *alphabet,
                              size_t *length, ow_word *word) {
    (void)alphabet;
    return read_word(call, field, SPELLING_STRICT, MAX_LENGTH, word->text) &&
           agree_on_length(call, field, strlen(word->text), length);
}

static bool read_contest_game(api_call *call, const api_field *body,
                              game_description *description) {
    static const char *const names[] = {GUESS_FIELD_NAMES};
    api_field fields[COUNT_OF(names)];
    if (!read_object(call, body, names, COUNT_OF(names), fields) ||
        !read_bare_game(call, fields, MAX_GUESSES, read_contest_word, description)) {
        return false;
    }
    return description->variant.game.guess_count > 0 ||
           REFUSE(call, PROBLEM_NO_GUESSES, NULL,
                  "There are no guesses. Put at least one word in \"even\" or \"odd\".");
}

/* Adds the remedy to a refusal, when /matches would take the body as it is. */
static bool refer_to_matches(api_call *call, const api_field *body) {
    api_call trial = {.request = call->request};
    matches_query query;
    if (read_matches_query(&trial, body, &query)) {
        add_to_detail(call, " POST /matches takes this request as it is.");
    }
    return false;
}

bool handle_solve(api_call *call, const api_field *body) {
    game_description description;
    if (!read_contest_game(call, body, &description)) {
        return refer_to_matches(call, body);
    }
    ow_word words[MAX_MATCHES];
    const ow_page page = {.limit = MAX_MATCHES, .only_if_all = true, .words = words};
    ow_matches matches;
    if (!succeeded(call,
                   ow_find_matches(&description.variant.game, &page, &call->stop, &matches))) {
        return false;
    }
    if (matches.count > MAX_MATCHES) {
        call->problem.count = matches.count;
        note_problem(call, PROBLEM_TOO_MANY_MATCHES, NULL,
                     "There are %" PRIu64 " matches. This route lists at most %d.", matches.count,
                     MAX_MATCHES);
        return refer_to_matches(call, body);
    }
    put_integer(&call->out, call->out.root, "count", matches.count);
    put_words(&call->out, description.alphabet, words, matches.listed);
    return true;
}
