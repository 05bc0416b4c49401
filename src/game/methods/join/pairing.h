/* Guesses such as palindromes make two positions repeat each other. With one in each half of the
 * join, nearly every head has a partner and nothing is sieved out. Side by side, their combinations
 * collapse instead. A count, unlike a page, may take the positions in any order. */
#ifndef ODDWORD_GAME_METHODS_JOIN_PAIRING_H
#define ODDWORD_GAME_METHODS_JOIN_PAIRING_H

#include "game/model/system.h"

/* Copies the positions to `storage`, the most alike in pairs, and points the system at them.
 * Returns the share of a half's combinations that is left once equal masks are merged. */
double owi_pair_up(parity_system *system, position storage[OW_MAX_LENGTH]);

#endif
