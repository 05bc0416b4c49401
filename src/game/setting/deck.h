/* Some of a list's words of one length, shuffled. */
#ifndef ODDWORD_GAME_SETTING_DECK_H
#define ODDWORD_GAME_SETTING_DECK_H

#include "base/random.h"
#include "game/model/word.h"

typedef struct {
    word_code *words; /* the caller frees it, even after a failure */
    size_t count;
} deck;

typedef struct {
    bool (*accepts)(const void *context, word_code word); /* NULL accepts all */
    const void *context;
} word_filter;

static inline bool passes(word_filter filter, word_code word) {
    return filter.accepts == NULL || filter.accepts(filter.context, word);
}

/* Shuffles the words that the filter accepts. */
ow_status owi_shuffle(word_set words, word_filter filter, random_stream *stream,
                      const ow_stop *stop, deck *shuffled);

/* The word of a number when `rank` is 0, and from there its stand-ins, up to `count` - 1. They
 * begin half the deck away, so that a calendar shows them as far as can be from their own days. */
static inline word_code word_at(deck dealt, uint64_t number, size_t rank) {
    const size_t offset = rank == 0 ? 0 : 1 + (dealt.count / 2 + rank - 1) % (dealt.count - 1);
    return dealt.words[(number % dealt.count + offset) % dealt.count];
}

#endif
