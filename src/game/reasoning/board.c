#include "game/reasoning/board.h"

unsigned owi_add_clue(clue_table *clues, word_code word, ow_answer answer) {
    const unsigned clue = lowest_bit(~clues->all);
    const clue_set bit = 1U << clue;
    clues->words[clue] = word;
    clues->all |= bit;
    clues->odd |= answer == OW_ODD ? bit : 0;
    for (size_t place = 0; place < clues->length; place++) {
        const unsigned letter = letter_at(word, place);
        clues->with[place][letter] |= bit;
        clues->named[place] |= 1U << letter;
    }
    return clue;
}

void owi_drop_clue(clue_table *clues, unsigned clue) {
    const clue_set others = ~(1U << clue);
    clues->all &= others;
    clues->odd &= others;
    for (size_t place = 0; place < clues->length; place++) {
        const unsigned letter = letter_at(clues->words[clue], place);
        clues->with[place][letter] &= others;
        if (clues->with[place][letter] == 0) {
            clues->named[place] &= ~(1U << letter);
        }
    }
}

board owi_new_board(const clue_table *clues, const letter_set open[]) {
    board fresh = {.clues = clues, .in_need = clues->odd};
    for (size_t place = 0; place < clues->length; place++) {
        if (open[place] == 0) {
            contradict(&fresh);
            break;
        }
        owi_narrow(&fresh, place, open[place]);
    }
    return fresh;
}

void owi_narrow(board *at, size_t place, letter_set kept) {
    clue_set having = 0;
    FOR_EACH_BIT (letter, kept & at->clues->named[place]) {
        having |= at->clues->with[place][letter];
    }
    at->open[place] = kept;
    at->open_count[place] = (uint8_t)bit_count(kept);
    if (at->open_count[place] == 1) {
        at->unsettled[place] = 0;
        at->in_need ^= having;
    } else {
        at->unsettled[place] = having;
    }
}
