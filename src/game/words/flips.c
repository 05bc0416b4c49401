#include "game/words/flips.h"

#include "game/words/scan.h"

static void note_word(void *context, word_code word, guess_mask contradicted) {
    flip *flips = context;
    add_to_flip(&flips[first_guess(contradicted)], word, 1);
}

ow_status owi_flips_of_words(solver *with, const coded_game *game, flip flips[]) {
    coded_game lenient = *game;
    lenient.mistakes = 1;
    return owi_scan(&lenient, note_word, flips, &with->meter);
}
