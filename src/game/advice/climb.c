/* Finds a string that splits a set of words evenly, by hill climbing: start from some guess, change
 * one letter at a time for as long as that gives a better split, and repeat from other starts. The
 * measure is the bias, the weight of the words that answer "even" minus that of the others.
 *
 * Take two words, and a place where they differ. Giving the guess either word's letter there, or a
 * third letter, changes whether the two answer alike. So with three letters or more, a climb always
 * ends on a guess that splits the words, unless that guess may not be suggested. */
#include "game/advice/split.h"

#include "base/random.h"

/* Restarts go on until this much work is done, so small sets get more of them. */
enum { SEARCH_WORK = 500000, MIN_STARTS = 10, MAX_STARTS = 48, WORD_WORK = 2 };

typedef struct {
    const split_task *task;
    word_code guess;
    int32_t bias;
    uint64_t work;
    int16_t weights[MAX_SPLIT_WORDS]; /* negated for a word that answers "odd" */
} climb;

static void start_from(climb *state, word_code guess) {
    const split_task *task = state->task;
    state->guess = guess;
    state->bias = 0;
    int16_t *weight = state->weights;
    for (size_t spent = 0; spent <= task->game->mistakes; spent++) {
        const word_group group = task->groups[spent];
        for (size_t i = 0; i < group.set.count; i++) {
            const bool even = answer_of(group.set.words[i], guess, group.set.length) == OW_EVEN;
            *weight = (int16_t)(even ? group.weight : -group.weight);
            state->bias += *weight++;
        }
    }
}

/* The bias with another letter in one place. `by_letter` sums the weights by their letter there:
 * swapping two letters reverses the answers of the words that have either. */
static int32_t bias_with(const climb *state, const int32_t by_letter[], unsigned old,
                         unsigned letter) {
    return state->bias - 2 * (by_letter[old] + by_letter[letter]);
}

/* The letter for this place: the best of the `others`, or the present one if none improves on it.
 */
static unsigned best_letter(const climb *state, const int32_t by_letter[], size_t place,
                            letter_set others) {
    const split_task *task = state->task;
    const unsigned old = letter_at(state->guess, place);
    split best = {state->guess, counted_bias(task, state->bias), task->merits[place][old]};
    FOR_EACH_BIT (letter, others & ~(1U << old)) {
        const split tried = {state->guess ^ letter_code(place, old ^ letter),
                             counted_bias(task, bias_with(state, by_letter, old, letter)),
                             task->merits[place][letter]};
        best = is_better(tried, best) ? tried : best;
    }
    const unsigned chosen = letter_at(best.guess, place);
    if (chosen != old && !owi_may_suggest(task, best.guess)) {
        return best_letter(state, by_letter, place, others ^ 1U << chosen);
    }
    return chosen;
}

/* Puts the best letter in one place; false if it was there already. */
static bool improve(climb *state, size_t place) {
    const word_set set = state->task->set;
    const ow_alphabet *alphabet = &state->task->game->alphabet;
    int32_t by_letter[OW_MAX_ALPHABET] = {0};
    for (size_t i = 0; i < set.count; i++) {
        by_letter[letter_at(set.words[i], place)] += state->weights[i];
    }
    state->work += WORD_WORK * (set.count + alphabet->size);

    const unsigned old = letter_at(state->guess, place);
    const unsigned chosen = best_letter(state, by_letter, place, every_letter(alphabet));
    if (chosen == old) {
        return false;
    }
    state->bias = bias_with(state, by_letter, old, chosen);
    state->guess ^= letter_code(place, old ^ chosen);
    for (size_t i = 0; i < set.count; i++) {
        const unsigned letter = letter_at(set.words[i], place);
        state->weights[i] =
            (int16_t)(state->weights[i] * (1 - 2 * ((letter == old) | (letter == chosen))));
    }
    return true;
}

/* Each letter comes from another word, so that common letters are favoured. */
static word_code likely_guess(word_set set, random_stream *stream) {
    word_code guess = 0;
    for (size_t place = 0; place < set.length; place++) {
        guess |= letter_code(place, letter_at(set.words[random_below(stream, set.count)], place));
    }
    return guess;
}

static word_code any_guess(const coded_game *game, random_stream *stream) {
    word_code guess = 0;
    for (size_t place = 0; place < game->length; place++) {
        guess |= letter_code(place, (unsigned)random_below(stream, game->alphabet.size));
    }
    return guess;
}

static bool is_enough(const climb *state, size_t starts, split best) {
    const split_task *task = state->task;
    if (starts == MAX_STARTS) {
        return true;
    }
    const bool is_unbeatable = best.bias <= task->least_bias && !task->has_merits;
    return is_split(task, best) &&
           (is_unbeatable || (starts >= MIN_STARTS && state->work > SEARCH_WORK));
}

ow_status owi_climb_to_split(solver *with, const split_task *task, split *best) {
    const size_t length = task->set.length;
    climb state = {.task = task};
    random_stream stream = {0};
    *best = no_split(task);
    for (size_t starts = 0; !is_enough(&state, starts, *best); starts++) {
        const uint64_t work_before = state.work;
        /* Starts made of the words' own letters may all lead to the same screened guess. */
        const bool in_vain = starts > 0 && !is_split(task, *best);
        start_from(&state,
                   in_vain ? any_guess(task->game, &stream) : likely_guess(task->set, &stream));
        for (size_t place = 0, unchanged = 0; unchanged < length; place++) {
            unchanged = improve(&state, place % length) ? 1 : unchanged + 1;
        }
        const split top = rated_split(task, state.guess, state.bias);
        if (is_better(top, *best) && owi_may_suggest(task, top.guess)) {
            *best = top;
        }
        if (!keep_working(&with->meter, state.work - work_before)) {
            return OW_STOPPED;
        }
    }
    return OW_OK;
}
