/* Hill climbing on the bias, which is the even words minus the odd ones: from many starts, change
 * one letter at a time for as long as that brings the bias nearer to 0. */
#include "game/split.h"

#include "base/random.h"

#include <stdlib.h>

/* Restarts go on until a split is perfect or this much work is done; small sets get many. */
enum { SEARCH_WORK = 1500000, MIN_STARTS = 8, MAX_STARTS = 1000, WORD_WORK = 2 };

typedef struct {
    word_set set;
    word_code guess;
    int bias;
    uint64_t work;
    int8_t signs[MAX_SPLIT_WORDS]; /* each word's answer_sign for the guess */
} climb;

static void start_from(climb *state, word_code guess) {
    state->guess = guess;
    state->bias = 0;
    for (size_t i = 0; i < state->set.count; i++) {
        state->signs[i] = (int8_t)answer_sign(guess, state->set.words[i], state->set.length);
        state->bias += state->signs[i];
    }
}

/* Puts the best letter in one place; false if it was there already. */
static bool improve(climb *state, size_t place) {
    const word_set set = state->set;
    int by_letter[OW_LETTERS] = {0};
    for (size_t i = 0; i < set.count; i++) {
        by_letter[letter_at(set.words[i], place)] += state->signs[i];
    }
    state->work += WORD_WORK * (set.count + OW_LETTERS);

    /* Swapping two letters reverses the answers of the words that have either. */
    const unsigned old = letter_at(state->guess, place);
    const int without_old = state->bias - 2 * by_letter[old];
    unsigned best = old;
    for (unsigned letter = 0; letter < OW_LETTERS; letter++) {
        const int bias = without_old - 2 * by_letter[letter];
        if (letter != old && abs(bias) < abs(state->bias)) {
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

ow_status ow_best_split(word_set set, work_meter *meter, word_code *guess) {
    climb state = {.set = set};
    random_source source = {0};
    int best_bias = (int)set.count;
    for (size_t start = 0; start < MAX_STARTS && best_bias > 1; start++) {
        const uint64_t work_before = state.work;
        if (start >= MIN_STARTS && work_before > SEARCH_WORK) {
            break;
        }
        start_from(&state, start == 0 ? separating_guess(set) : random_guess(set, &source));
        for (size_t place = 0, unchanged = 0; unchanged < set.length; place++) {
            unchanged = improve(&state, place % set.length) ? 1 : unchanged + 1;
        }
        if (abs(state.bias) < best_bias) {
            best_bias = abs(state.bias);
            *guess = state.guess;
        }
        if (!keep_working(meter, state.work - work_before)) {
            return OW_STOPPED;
        }
    }
    return OW_OK;
}
