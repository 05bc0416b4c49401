/* Going through a dictionary's words. */
#ifndef ODDWORD_GAME_WORDS_DICTIONARY_H
#define ODDWORD_GAME_WORDS_DICTIONARY_H

#include "game/model/meter.h"
#include "game/model/system.h"

typedef void word_visitor(void *context, word_code word);

/* Visits the dictionary's matches in alphabetical order. The system has no prefix. */
ow_status owi_scan(const ow_dictionary *dictionary, const parity_system *system,
                   word_visitor *visit, void *context, work_meter *meter);

#endif
