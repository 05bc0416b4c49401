/* A guess leaves the matches on two sides, and on neither if it is one itself. It costs the guesses
 * that both sides will still take: by an estimate from their sizes or, when the matches are few, by
 * playing on to the end. All in integers, so that every CPU chooses alike. */
#include "game/advice/win.h"

#include "game/advice/endgame.h"
#include "game/advice/tally.h"

#include <stdlib.h>

enum { FRACTION_BITS = 20, ONE_GUESS = 1 << FRACTION_BITS, GUESS_WORK = 10 };

/* What it saves to part two words that differ in one place only. */
enum { NEIGHBOUR_SAVING = ONE_GUESS / 10 };

/* The estimate only breaks ties between games that were played out. */
static const int64_t played_guess = (int64_t)ONE_GUESS << 16;

/* In fractions of ONE_GUESS. Each squaring doubles the logarithm, and so reveals its next bit. */
static int64_t log2_of(uint32_t number) {
    const int whole = 31 - __builtin_clz(number);
    uint64_t mantissa = (uint64_t)number << (31 - whole);
    int64_t logarithm = whole;
    for (int bit = 0; bit < FRACTION_BITS; bit++) {
        mantissa = mantissa * mantissa >> 31;
        const bool is_past_two = mantissa >> 32;
        mantissa >>= is_past_two;
        logarithm = 2 * logarithm + is_past_two;
    }
    return logarithm;
}

typedef struct {
    const split_task *task;
    int64_t *estimates; /* by a side's size; 0 until needed */
    endgame *ending;    /* NULL for too many matches */
} contest;

/* A smooth form of least_guesses, which favours even sides at every size. */
static int64_t estimate(const contest *state, unsigned words) {
    if (state->estimates[words] == 0 && words > 0) {
        state->estimates[words] = (words + 1) * log2_of(words + 1) - (int64_t)words * ONE_GUESS;
    }
    return state->estimates[words];
}

static void consider(const contest *state, word_code guess, unsigned even, unsigned odd,
                     winning_guess *best) {
    int64_t cost = estimate(state, even) + estimate(state, odd) -
                   (int64_t)NEIGHBOUR_SAVING * merit_of(state->task, guess);
    if (state->ending != NULL) {
        if (cost + played_guess * (least_guesses(even) + least_guesses(odd)) >= best->cost) {
            return;
        }
        cost += played_guess * owi_play_out(state->ending, guess);
    }
    if (cost < best->cost && owi_may_suggest(state->task, guess)) {
        *best = (winning_guess){guess, cost, MAX(even, odd) - MIN(even, odd)};
    }
}

static void consider_all(const contest *state, word_set guesses, const int32_t odd_counts[],
                         winning_guess *best) {
    const word_set matches = state->task->set;
    size_t passed = 0;
    for (size_t i = 0; i < guesses.count; i++) {
        const word_code guess = guesses.words[i];
        unsigned sides[] = {[OW_EVEN] = (unsigned)matches.count - (unsigned)odd_counts[i],
                            [OW_ODD] = (unsigned)odd_counts[i]};
        if (has_next_word(matches, guess, &passed)) {
            sides[answer_of(guess, guess, matches.length)]--;
        }
        if (MAX(sides[OW_EVEN], sides[OW_ODD]) < matches.count) {
            consider(state, guess, sides[OW_EVEN], sides[OW_ODD], best);
        }
    }
}

ow_status owi_try_to_win(solver *with, const split_task *task, word_set guesses,
                         winning_guess *best) {
    contest state = {task, calloc(task->set.count, sizeof *state.estimates), NULL};
    endgame ending;
    if (task->set.count <= MAX_ENDGAME) {
        owi_start_endgame(task->set, &ending);
        state.ending = &ending;
    }
    int32_t *odd_counts = calloc(guesses.count + 1, sizeof *odd_counts); /* 0 bytes may give NULL */
    ow_status status = odd_counts != NULL && state.estimates != NULL
                           ? owi_tally(with, task->set, 1, guesses, odd_counts)
                           : OW_NO_MEMORY;
    if (status == OW_OK) {
        consider_all(&state, guesses, odd_counts, best);
        status = keep_working(&with->meter, GUESS_WORK * guesses.count) ? OW_OK : OW_STOPPED;
    }
    free(odd_counts);
    free(state.estimates);
    return status;
}
