#include "api/setting/deal.h"

#include "api/game/list_choice.h"
#include "api/game/words.h"

#include <string.h>

enum { MAX_SEED_SIZE = 64, MAX_NUMBER = 1000000000 };

static bool read_seed(api_call *call, const api_field *field, ow_draw *draw) {
    if (!read_string(call, field, &draw->seed)) {
        return false;
    }
    draw->seed_size = strlen(draw->seed);
    return draw->seed_size <= MAX_SEED_SIZE ||
           REFUSE(call, PROBLEM_INVALID_FIELD, field, "The seed has %zu bytes. Send at most %d.",
                  draw->seed_size, MAX_SEED_SIZE);
}

bool read_deal(api_call *call, const api_field fields[], size_t min_length, size_t max_length,
               ow_deal *deal, const api_list **list) {
    const api_lists *lists = call->request->lists;
    ow_draw *draw = &deal->draw;
    int64_t number = 0;
    *deal = (ow_deal){.numbered = fields[FIELD_NUMBER].value != NULL};
    *list = api_find_list(lists, "common");
    if (!read_length(call, &fields[FIELD_LENGTH], min_length, max_length, &draw->length) ||
        !read_seed(call, &fields[FIELD_SEED], draw) ||
        !read_list_choice(call, &fields[FIELD_DICTIONARY], list) ||
        (deal->numbered && !read_integer(call, &fields[FIELD_NUMBER], 0, MAX_NUMBER, &number))) {
        return false;
    }
    if (*list == NULL) {
        return REFUSE(call, PROBLEM_INVALID_FIELD, &fields[FIELD_DICTIONARY],
                      "The words must come from a list. Send its name, or leave this out.");
    }
    const plural_rule plurals = (*list)->plurals;
    if (plurals == PLURALS_NEVER_DRAWN || (plurals == PLURALS_DRAWN_BY_NUMBER && !deal->numbered)) {
        draw->english = lists->english->dictionary;
    }
    draw->dictionary = (*list)->dictionary;
    deal->number = (uint64_t)number;
    deal->screen = (*list)->screen;
    deal->best_clues = (*list)->best_clues;
    return true;
}
