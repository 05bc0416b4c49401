#include "game/source.h"

#include "game/exclusion.h"
#include "game/planner/flips.h"
#include "game/planner/letters.h"
#include "game/planner/sample.h"
#include "game/planner/strings.h"
#include "game/words/flips.h"
#include "game/words/scan.h"

static ow_status find_some_words(solver *with, const coded_game *game, shortlist *list) {
    return owi_list_words(with, game, list, UINT64_MAX, &(uint64_t){0});
}

const match_source *owi_source_of(const coded_game *game) {
    static const match_source words = {owi_list_words,  find_some_words,      owi_sample_words,
                                       owi_split_words, owi_letters_of_words, owi_flips_of_words};
    static const match_source strings = {owi_list_strings,       owi_find_some_strings,
                                         owi_sample_strings,     owi_split_strings,
                                         owi_letters_of_strings, owi_flips_of_strings};
    static const match_source strings_except = {owi_list_except,    owi_find_some_except,
                                                owi_sample_except,  owi_split_except,
                                                owi_letters_except, owi_flips_except};
    if (game->dictionary != NULL) {
        return &words;
    }
    return game->excluded.count > 0 ? &strings_except : &strings;
}
