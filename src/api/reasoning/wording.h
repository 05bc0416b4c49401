/* Each rule's step in plain English, for someone who has only just learnt the game. The library has
 * drawn the conclusion; these tell how, from the letters that were open before it. */
#ifndef ODDWORD_API_REASONING_WORDING_H
#define ODDWORD_API_REASONING_WORDING_H

#include "api/reasoning/prose.h"

void word_single(prose *to);
void word_pair(prose *to);
void word_count(prose *to);
void word_supposition(prose *to);

#endif
