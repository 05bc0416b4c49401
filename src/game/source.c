#include "game/source.h"

#include "game/planner/letters.h"
#include "game/planner/sample.h"
#include "game/planner/strings.h"
#include "game/words/scan.h"

const match_source *owi_source_of(const coded_game *game) {
    static const match_source words = {owi_list_words, owi_sample_words, owi_split_words,
                                       owi_letters_of_words};
    static const match_source strings = {owi_list_strings, owi_sample_strings, owi_split_strings,
                                         owi_letters_of_strings};
    return game->dictionary != NULL ? &words : &strings;
}
