/* What makes a guess a good split of a set of words, and the two searches for one. */
#ifndef ODDWORD_GAME_ADVICE_SPLIT_H
#define ODDWORD_GAME_ADVICE_SPLIT_H

#include "game/methods/solver.h"
#include "game/model/game.h"
#include "game/model/shortlist.h"

enum { MAX_SPLIT_WORDS = 16384 };

/* Words that weigh the same. */
typedef struct {
    word_set set;
    int32_t weight;
} word_group;

/* Matches, or a sample of them, to be split into halves of equal weight. */
typedef struct {
    const coded_game *game;
    const ow_dictionary *screen; /* the caller's unwanted words; may be NULL */
    uint64_t count;              /* of all the matches */
    word_set set;
    word_group groups[OW_MAX_MISTAKES + 1]; /* the set, by how many answers a word contradicts */
    int32_t total_weight;
    /* A split with no more bias is as good as even: 0 or 1 for all matches, more for a sample. */
    int32_t least_bias;
    /* What each letter at each place is worth, to choose between splits that are equally even. */
    int32_t merits[OW_MAX_LENGTH][OW_MAX_ALPHABET];
    bool has_merits;
} split_task;

typedef struct {
    word_code guess;
    int32_t bias; /* the difference in weight between the halves; at least the task's least */
    int32_t merit;
} split;

/* `list` has up to MAX_SPLIT_WORDS of the game's `count` matches. With mistakes, it is reordered.
 */
void owi_make_split_task(const coded_game *game, uint64_t count, shortlist *list,
                         const ow_dictionary *screen, split_task *task);

static inline bool is_sample(const split_task *task) {
    return task->count > task->set.count;
}

/* False for a word that is offensive or screened. */
bool owi_may_suggest(const split_task *task, word_code guess);

static inline int32_t merit_of(const split_task *task, word_code guess) {
    int32_t merit = 0;
    for (size_t place = 0; place < task->set.length; place++) {
        merit += task->merits[place][letter_at(guess, place)];
    }
    return merit;
}

/* What any guess that splits the words at all is better than. */
static inline split no_split(const split_task *task) {
    return (split){.bias = task->total_weight, .merit = INT32_MAX};
}

static inline bool is_split(const split_task *task, split tried) {
    return tried.bias < task->total_weight;
}

static inline bool is_better(split tried, split best) {
    return tried.bias < best.bias || (tried.bias == best.bias && tried.merit > best.merit);
}

/* Here and below, `bias` may have either sign. */
static inline int32_t counted_bias(const split_task *task, int32_t bias) {
    return MAX(bias < 0 ? -bias : bias, task->least_bias);
}

static inline split rated_split(const split_task *task, word_code guess, int32_t bias) {
    return (split){guess, counted_bias(task, bias), merit_of(task, guess)};
}

/* The best of the guesses that may be suggested, or no_split. */
ow_status owi_best_listed_split(solver *with, const split_task *task, word_set guesses,
                                split *best);

/* A good one of all the strings that may be suggested. It is no_split only when none turns up, as
 * in an alphabet of two. */
ow_status owi_climb_to_split(solver *with, const split_task *task, split *best);

#endif
