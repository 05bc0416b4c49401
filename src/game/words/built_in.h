/* The word lists that cmake/Dictionary.cmake embeds. */
#ifndef ODDWORD_GAME_WORDS_BUILT_IN_H
#define ODDWORD_GAME_WORDS_BUILT_IN_H

#include "base/embedded.h"

enum { ENGLISH_LIST, COMMON_LIST, SECRETS_LIST };

/* english.txt, common.txt and secrets.txt, one word a line. */
extern const owi_embedded_file owi_word_lists[];

#endif
