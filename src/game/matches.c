#include "game/matches.h"

#include "game/words/dictionary.h"

typedef struct {
    shortlist *list;
    int64_t count;
} word_tally;

static void tally_word(void *context, word_code word) {
    word_tally *found = context;
    shortlist *list = found->list;
    found->count++;
    if (list != NULL && !is_full(list) && word >= list->from) {
        list->words[list->size++] = word;
    }
}

ow_status owi_solve_game(planner *plan, const ow_game *game, shortlist *list, int64_t list_limit,
                         uint64_t *count) {
    position storage[OW_MAX_LENGTH];
    parity_system system;
    word_tally found = {.list = list};
    ow_status status = OW_OK;
    if (owi_build_system(game, storage, &system)) {
        status = game->dictionary != NULL
                     ? owi_scan(game->dictionary, &system, tally_word, &found, &plan->meter)
                     : owi_solve(plan, &system, list, list_limit, &found.count);
    }
    *count = (uint64_t)found.count;
    return status;
}

ow_status ow_count(const ow_game *game, const ow_stop *stop, uint64_t *count) {
    planner plan = planner_for(stop);
    return owi_is_valid_game(game) ? owi_solve_game(&plan, game, NULL, 0, count) : OW_INVALID;
}

static bool is_valid_page(const ow_page *page, size_t length) {
    return page->limit <= OW_MAX_PAGE && (page->limit == 0 || page->words != NULL) &&
           (page->after == NULL || owi_is_word(page->after, length));
}

ow_status ow_find_matches(const ow_game *game, const ow_page *page, const ow_stop *stop,
                          ow_matches *matches) {
    if (!owi_is_valid_game(game) || !is_valid_page(page, game->length)) {
        return OW_INVALID;
    }
    /* One word past the page tells whether more follow. */
    word_code codes[OW_MAX_PAGE + 1];
    shortlist list = {.words = codes,
                      .capacity = page->limit + 1,
                      .from = page->after != NULL ? owi_encode(page->after, game->length) + 1 : 0};
    const int64_t list_limit = page->only_if_all ? (int64_t)page->limit : INT64_MAX;
    planner plan = planner_for(stop);
    *matches = (ow_matches){0};
    const ow_status status =
        owi_solve_game(&plan, game, page->limit > 0 ? &list : NULL, list_limit, &matches->count);
    if (status != OW_OK || matches->count > (uint64_t)list_limit) {
        return status;
    }

    matches->listed = MIN(list.size, page->limit);
    matches->more = is_full(&list);
    for (size_t i = 0; i < matches->listed; i++) {
        page->words[i] = owi_decode(codes[i], game->length);
    }
    return OW_OK;
}
