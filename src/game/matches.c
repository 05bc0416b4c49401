/* The public functions that count and list a game's matches. */
#include "game/source.h"

#include <string.h>

static bool is_valid_page(const ow_page *page, const coded_game *game) {
    return page->limit <= OW_MAX_PAGE && (page->limit == 0 || page->words != NULL) &&
           (page->after == NULL || owi_is_word(page->after, game->length, &game->alphabet));
}

ow_status ow_matches_except(const ow_variant *variant, ow_excluded excluded, const ow_page *page,
                            const ow_stop *stop, ow_matches *matches) {
    coded_game game;
    exclusion_room room;
    if (!owi_code_game_except(variant, excluded, &room, &game) || !is_valid_page(page, &game)) {
        return OW_INVALID;
    }
    /* One word past the page tells whether more follow. */
    word_code codes[OW_MAX_PAGE + 1];
    shortlist list = {.words = codes,
                      .capacity = page->limit + 1,
                      .from = page->after != NULL ? owi_encode(page->after, game.length) + 1 : 0};
    const uint64_t list_limit = page->only_if_all ? page->limit : UINT64_MAX;
    solver with = solver_for(stop);
    *matches = (ow_matches){0};
    const ow_status status = owi_source_of(&game)->list(
        &with, &game, page->limit > 0 ? &list : NULL, list_limit, &matches->count);
    if (status != OW_OK || matches->count > list_limit) {
        return status;
    }

    matches->listed = MIN(list.size, page->limit);
    matches->more = is_full(&list);
    for (size_t i = 0; i < matches->listed; i++) {
        page->words[i] = owi_decode(codes[i], game.length);
    }
    return OW_OK;
}

ow_status ow_variant_matches(const ow_variant *variant, const ow_page *page, const ow_stop *stop,
                             ow_matches *matches) {
    return ow_matches_except(variant, (ow_excluded){0}, page, stop, matches);
}

ow_status ow_find_matches(const ow_game *game, const ow_page *page, const ow_stop *stop,
                          ow_matches *matches) {
    return ow_variant_matches(&(ow_variant){.game = *game}, page, stop, matches);
}

ow_status ow_count(const ow_game *game, const ow_stop *stop, uint64_t *count) {
    ow_matches matches = {0};
    const ow_status status = ow_find_matches(game, &(ow_page){0}, stop, &matches);
    *count = matches.count;
    return status;
}

ow_status ow_letters_except(const ow_variant *variant, ow_excluded excluded, const ow_stop *stop,
                            uint32_t letters[OW_MAX_LENGTH]) {
    coded_game game;
    exclusion_room room;
    if (!owi_code_game_except(variant, excluded, &room, &game)) {
        return OW_INVALID;
    }
    memset(letters, 0, OW_MAX_LENGTH * sizeof letters[0]);
    solver with = solver_for(stop);
    return owi_source_of(&game)->letters(&with, &game, letters);
}

ow_status ow_variant_letters(const ow_variant *variant, const ow_stop *stop,
                             uint32_t letters[OW_MAX_LENGTH]) {
    return ow_letters_except(variant, (ow_excluded){0}, stop, letters);
}
