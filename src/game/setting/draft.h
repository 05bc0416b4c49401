/* A graded riddle in the making: its clues so far, and the words that more can come from. */
#ifndef ODDWORD_GAME_SETTING_DRAFT_H
#define ODDWORD_GAME_SETTING_DRAFT_H

#include "game/reasoning/effort.h"
#include "game/setting/deck.h"

typedef struct {
    effort spent;
    uint64_t work_limit;
    random_stream stream;
    ow_alphabet alphabet;
    deck all;               /* every word that may be a clue */
    word_set pool;          /* the first of them: those in use */
    word_code barred_twins; /* positions that variety.c chose; 0 where nothing rests */
    word_code solution;
    clue_table clues;
} draft;

static inline bool has_work_left(const draft *riddle) {
    return !riddle->spent.stopped && riddle->spent.work < riddle->work_limit;
}

static inline size_t clue_count(const draft *riddle) {
    return bit_count(riddle->clues.all);
}

/* Returns its number. */
static inline unsigned add_clue(draft *riddle, word_code word) {
    return owi_add_clue(&riddle->clues, word,
                        answer_of(riddle->solution, word, riddle->clues.length));
}

/* One of the set, which is not empty. */
static inline unsigned any_clue(draft *riddle, clue_set among) {
    for (size_t skip = random_below(&riddle->stream, bit_count(among)); skip > 0; skip--) {
        among &= among - 1;
    }
    return lowest_bit(among);
}

/* One bit for each position at which the words differ. */
static inline word_code differences(word_code word, word_code other) {
    const word_code lowest_bits = ((UINT64_C(1) << CODE_BITS) - 1) / ((1U << LETTER_BITS) - 1);
    const word_code bits = word ^ other;
    return (bits | bits >> 1 | bits >> 2 | bits >> 3 | bits >> 4) & lowest_bits;
}

/* With every letter open. */
static inline board blank_board(const draft *riddle) {
    letter_set open[OW_MAX_LENGTH];
    for (size_t place = 0; place < OW_MAX_LENGTH; place++) {
        open[place] = every_letter(&riddle->alphabet);
    }
    return owi_new_board(&riddle->clues, open);
}

/* Declares `word`, a pointer, and goes once round the pool from a random place. */
#define FOR_EACH_IN_POOL(word, riddle)                                                             \
    for (const word_code *word##_start =                                                           \
             (riddle)->pool.words + random_below(&(riddle)->stream, (riddle)->pool.count),         \
                         *(word) = word##_start;                                                   \
         (word) != NULL; (word) = next_in_pool((riddle)->pool, word, word##_start))

static inline const word_code *next_in_pool(word_set pool, const word_code *word,
                                            const word_code *start) {
    const word_code *next = word + 1 < pool.words + pool.count ? word + 1 : pool.words;
    return next != start ? next : NULL;
}

#endif
