/* The search for a guess that halves a set of words. */
#ifndef ODDWORD_GAME_ADVICE_SPLIT_H
#define ODDWORD_GAME_ADVICE_SPLIT_H

#include "game/model/meter.h"
#include "game/model/word.h"

enum { MAX_SPLIT_WORDS = 16384 };

/* The set has up to MAX_SPLIT_WORDS words, of which the first and the last differ. The guess always
 * leaves some of them on each side. */
ow_status owi_best_split(word_set set, const ow_alphabet *alphabet, work_meter *meter,
                         word_code *guess);

#endif
