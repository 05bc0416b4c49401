#include "game/advice/tally.h"

#include <string.h>

enum { GUESSES_AT_ONCE = 8192, LETTER_WORK = 2 };

/* Up to `count` words, from number `first` on. */
static word_set slice_of(word_set set, size_t first, size_t count) {
    return (word_set){set.words + first, MIN(count, set.count - first), set.length};
}

static void fill_block(word_block *block, word_set set) {
    memset(block->having, 0, set.length * sizeof block->having[0]);
    for (size_t i = 0; i < set.count; i++) {
        for (size_t place = 0; place < set.length; place++) {
            block->having[place][letter_at(set.words[i], place)][i / 64] |= UINT64_C(1) << i % 64;
        }
    }
}

ow_status owi_tally(solver *with, word_set words, int32_t weight, word_set guesses,
                    int32_t totals[]) {
    word_block block;
    for (size_t word = 0; word < words.count; word += BLOCK_WORDS) {
        fill_block(&block, slice_of(words, word, BLOCK_WORDS));
        for (size_t guess = 0; guess < guesses.count; guess += GUESSES_AT_ONCE) {
            const word_set some = slice_of(guesses, guess, GUESSES_AT_ONCE);
            with->vector_code->tally(&block, weight, some, totals + guess);
            if (!keep_working(&with->meter, LETTER_WORK * some.length * some.count)) {
                return OW_STOPPED;
            }
        }
    }
    return OW_OK;
}
