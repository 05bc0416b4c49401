/* Hill climbing on the bias, which is the even words minus the odd ones: from many starts, change
 * one letter at a time for as long as that brings the bias nearer to 0. */
#include "game/advice/split.h"

#include "base/random.h"

#include <stdlib.h>

/* Restarts go on until this much work is done, so small sets get more of them. */
enum { SEARCH_WORK = 1500000, MIN_STARTS = 12, MAX_STARTS = 48, WORD_WORK = 2 };

/* Finding neighbours is quadratic, and they matter little until the set is small. */
enum { MAX_WORDS_WITH_NEIGHBOURS = 512 };

typedef struct {
    word_set set;
    size_t letters;
    word_code guess;
    int bias;
    uint64_t work;
    int neighbours[OW_MAX_LENGTH][OW_MAX_ALPHABET]; /* the pairs that this letter would separate */
    int8_t signs[MAX_SPLIT_WORDS];                  /* 1 for a word that answers "even", else -1 */
} climb;

/* Words that differ in one place only, like BILLS, FILLS and HILLS, can be told apart just one at a
 * time. Among equally even splits, the one that separates most such pairs shortens the game. */
static void count_neighbours(climb *state) {
    const word_set set = state->set;
    for (size_t i = 0; i < set.count; i++) {
        for (size_t j = 0; j < i; j++) {
            const word_code difference = set.words[i] ^ set.words[j];
            const size_t place =
                OW_MAX_LENGTH - 1 - lowest_bit(difference | letter_code(0, 1)) / LETTER_BITS;
            if (difference != 0 && prefix_of(difference, place) == 0) {
                state->neighbours[place][letter_at(set.words[i], place)]++;
                state->neighbours[place][letter_at(set.words[j], place)]++;
            }
        }
    }
}

/* Lower is better: the bias first, then the neighbours. */
static int64_t penalty(int bias, int separated) {
    return ((int64_t)abs(bias) << 32) - separated;
}

static int64_t penalty_of(const climb *state) {
    int separated = 0;
    for (size_t place = 0; place < state->set.length; place++) {
        separated += state->neighbours[place][letter_at(state->guess, place)];
    }
    return penalty(state->bias, separated);
}

static void start_from(climb *state, word_code guess) {
    state->guess = guess;
    state->bias = 0;
    for (size_t i = 0; i < state->set.count; i++) {
        state->signs[i] =
            (int8_t)(answer_of(state->set.words[i], guess, state->set.length) == OW_EVEN ? 1 : -1);
        state->bias += state->signs[i];
    }
}

/* Puts the best letter in one place; false if it was there already. */
static bool improve(climb *state, size_t place) {
    const word_set set = state->set;
    int by_letter[OW_MAX_ALPHABET] = {0};
    for (size_t i = 0; i < set.count; i++) {
        by_letter[letter_at(set.words[i], place)] += state->signs[i];
    }
    state->work += WORD_WORK * (set.count + state->letters);

    /* Swapping two letters reverses the answers of the words that have either. */
    const unsigned old = letter_at(state->guess, place);
    const int without_old = state->bias - 2 * by_letter[old];
    const int *separated = state->neighbours[place];
    unsigned best = old;
    for (unsigned letter = 0; letter < state->letters; letter++) {
        const int bias = without_old - 2 * by_letter[letter];
        if (letter != old &&
            penalty(bias, separated[letter]) < penalty(state->bias, separated[best])) {
            state->bias = bias;
            best = letter;
        }
    }
    if (best == old) {
        return false;
    }
    state->guess ^= letter_code(place, old ^ best);
    for (size_t i = 0; i < set.count; i++) {
        const unsigned letter = letter_at(set.words[i], place);
        state->signs[i] =
            (int8_t)(state->signs[i] * (1 - 2 * ((letter == old) | (letter == best))));
    }
    return true;
}

/* A guess that the first and the last word answer differently: it follows the first in one place
 * where they differ, and neither in the others. */
static word_code separating_guess(word_set set) {
    const word_code first = set.words[0];
    const word_code last = set.words[set.count - 1];
    word_code guess = 0;
    bool separated = false;
    for (size_t place = 0; place < set.length; place++) {
        const letter_set both = 1U << letter_at(first, place) | 1U << letter_at(last, place);
        const bool follow = !separated && bit_count(both) == 2;
        guess |= letter_code(place, follow ? letter_at(first, place) : lowest_bit(~both));
        separated = separated || follow;
    }
    return guess;
}

/* Each letter comes from another word, so that common letters are favoured. */
static word_code random_guess(word_set set, random_source *source) {
    word_code guess = 0;
    for (size_t place = 0; place < set.length; place++) {
        guess |= letter_code(place, letter_at(set.words[random_below(source, set.count)], place));
    }
    return guess;
}

ow_status owi_best_split(word_set set, const ow_alphabet *alphabet, work_meter *meter,
                         word_code *guess) {
    climb state = {.set = set, .letters = alphabet->size};
    random_source source = {0};
    if (set.count <= MAX_WORDS_WITH_NEIGHBOURS) {
        count_neighbours(&state);
    }
    int64_t best = INT64_MAX;
    for (size_t start = 0; start < MAX_STARTS; start++) {
        const uint64_t work_before = state.work;
        if (start >= MIN_STARTS && work_before > SEARCH_WORK) {
            break;
        }
        start_from(&state, start == 0 ? separating_guess(set) : random_guess(set, &source));
        for (size_t place = 0, unchanged = 0; unchanged < set.length; place++) {
            unchanged = improve(&state, place % set.length) ? 1 : unchanged + 1;
        }
        if (penalty_of(&state) < best) {
            best = penalty_of(&state);
            *guess = state.guess;
        }
        if (!keep_working(meter, state.work - work_before)) {
            return OW_STOPPED;
        }
    }
    return OW_OK;
}
