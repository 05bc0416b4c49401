#include "game/planner/letters.h"

#include "game/planner/strings.h"

ow_status owi_letters_of_strings(solver *with, const coded_game *game, letter_set letters[]) {
    for (size_t place = 0; place < game->length; place++) {
        coded_game rest = *game;
        for (uint64_t count = 1; count > 0;) {
            rest.allowed[place] &= ~letters[place];
            word_code word = 0;
            shortlist first = {.words = &word, .capacity = 1};
            const ow_status status = owi_list_strings(with, &rest, &first, UINT64_MAX, &count);
            if (status != OW_OK) {
                return status;
            }
            add_letters_of(letters, word, first.size * game->length);
        }
    }
    return OW_OK;
}
