/* Keeps the alphabetically first words out of matches that are found in any order.
 *
 * The methods find matches a box at a time. A box is one class at each position: every choice of
 * letters from them matches. It goes by the code of its least word. */
#ifndef ODDWORD_GAME_MODEL_SHORTLIST_H
#define ODDWORD_GAME_MODEL_SHORTLIST_H

#include "game/model/system.h"

typedef struct {
    word_code *words; /* a max-heap until sorted */
    size_t size;
    size_t capacity; /* at least 1 */
    word_code from;  /* earlier words are not wanted */
} shortlist;

static inline bool is_full(const shortlist *list) {
    return list->size == list->capacity;
}

/* Whether a word from `least` to `greatest` could be kept. */
static inline bool may_keep(const shortlist *list, word_code least, word_code greatest) {
    return greatest >= list->from && (!is_full(list) || least < list->words[0]);
}

/* The same for a box, judged by its class at the first of its positions. */
static inline bool may_keep_box(const shortlist *list, word_code box, const position *first) {
    const unsigned past_last = 32 - (unsigned)__builtin_clz(class_in_word(first, box)->letters);
    return may_keep(list, box,
                    prefix_of(box, first->place) + letter_code(first->place, past_last) - 1);
}

/* Offers the words of a box, varying `count` positions. No word may be offered twice. */
void owi_offer_box(shortlist *list, word_code box, const position positions[], size_t count);

/* Ends the offers. */
void owi_sort_shortlist(shortlist *list);

#endif
