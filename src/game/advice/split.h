/* The search for a guess that halves a set of words. */
#ifndef ODDWORD_GAME_ADVICE_SPLIT_H
#define ODDWORD_GAME_ADVICE_SPLIT_H

#include "game/model/meter.h"
#include "game/model/word.h"

enum { MAX_SPLIT_WORDS = 16384 };

/* Up to MAX_SPLIT_WORDS words, of which the first and the last differ. */
typedef struct {
    const word_code *words;
    size_t count;
    size_t length;
} word_set;

/* The guess always leaves some of the words on each side. */
ow_status owi_best_split(word_set set, work_meter *meter, word_code *guess);

/* 1 when the word would answer the guess with "even", -1 for "odd". */
static inline int answer_sign(word_code guess, word_code word, size_t length) {
    int sign = 1;
    for (size_t place = 0; place < length; place++) {
        sign = letter_at(guess, place) == letter_at(word, place) ? -sign : sign;
    }
    return sign;
}

#endif
