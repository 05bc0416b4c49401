/* Room for the largest game of The Killer Word, shared by the tests and the benchmark. */
#ifndef ODDWORD_TESTS_HANGMAN_H
#define ODDWORD_TESTS_HANGMAN_H

#include "base/random.h"

#include <oddword/puzzles.h>

#include <string.h>

#define ALPHABET "abcdefghijklmnopqrstuvwxyz"

typedef struct {
    ow_hangman game;
    const char *words[OW_HANGMAN_MAX_WORDS + 1];
    const char *orders[OW_HANGMAN_MAX_ORDERS + 1];
    char word_texts[OW_HANGMAN_MAX_WORDS + 1][OW_HANGMAN_MAX_LENGTH + 1];
    char order_texts[OW_HANGMAN_MAX_ORDERS + 1][sizeof ALPHABET];
} hangman_room;

static inline void shuffle(random_stream *random, char *text) {
    for (size_t left = strlen(text); left > 1; left--) {
        const size_t pick = random_below(random, left);
        const char held = text[pick];
        text[pick] = text[left - 1];
        text[left - 1] = held;
    }
}

/* Starts a game with random orders and no words. */
static inline void hangman_begin(hangman_room *room, random_stream *random, size_t order_count) {
    room->game = (ow_hangman){room->words, 0, room->orders, order_count};
    for (size_t i = 0; i < order_count; i++) {
        room->orders[i] = memcpy(room->order_texts[i], ALPHABET, sizeof ALPHABET);
        shuffle(random, room->order_texts[i]);
    }
}

/* Adds the word unless it is there already. */
static inline void hangman_add(hangman_room *room, const char *word, size_t length) {
    const size_t count = room->game.word_count;
    char *text = memset(room->word_texts[count], 0, sizeof room->word_texts[count]);
    room->words[count] = memcpy(text, word, length);
    size_t first = 0;
    while (room->words[first][0] != text[0] || strcmp(room->words[first], text) != 0) {
        first++;
    }
    room->game.word_count += first == count;
}

#endif
