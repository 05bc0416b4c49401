/* An answer is a sum over GF(2), with a term for each letter of the guess. If all matches agree on
 * some such sums, they agree on any sum of those. So only a guess that is independent of the
 * earlier ones costs a count, and there are no more of them than letters times places. */
#include "game/advice/rare_split.h"

#include "game/source.h"
#include "game/words/scan.h"

enum { GUESS_WORK = 500 };

typedef struct {
    letter_set terms[OW_MAX_LENGTH];
} letter_sum;

/* Independent sums, each filed under its first term. The unused ones are empty. */
typedef struct {
    letter_sum by_first_term[OW_MAX_LENGTH][OW_MAX_ALPHABET];
} agreed_sums;

/* False if the sum follows from those that are there already. */
static bool add_sum(agreed_sums *agreed, letter_sum sum) {
    for (size_t place = 0; place < OW_MAX_LENGTH; place++) {
        while (sum.terms[place] != 0) {
            letter_sum *filed = &agreed->by_first_term[place][lowest_bit(sum.terms[place])];
            if (filed->terms[place] == 0) {
                *filed = sum;
                return true;
            }
            for (size_t later = place; later < OW_MAX_LENGTH; later++) {
                sum.terms[later] ^= filed->terms[later];
            }
        }
    }
    return false;
}

static bool add_guess(agreed_sums *agreed, word_code guess, size_t length) {
    letter_sum sum = {{0}};
    add_letters_of(sum.terms, guess, length);
    return add_sum(agreed, sum);
}

/* No match has an excluded letter, each has one of the others, and the game's answers hold. */
static void add_known_sums(agreed_sums *agreed, const coded_game *game) {
    for (size_t place = 0; place < game->length; place++) {
        letter_sum sum = {{0}};
        FOR_EACH_BIT (letter, every_letter(&game->alphabet) & ~game->allowed[place]) {
            sum.terms[place] = 1U << letter;
            add_sum(agreed, sum);
        }
        sum.terms[place] = game->allowed[place];
        add_sum(agreed, sum);
    }
    FOR_EACH_GUESS (guess, game->mistakes == 0 ? game->asked : 0) {
        add_guess(agreed, game->guesses[guess], game->length);
    }
}

typedef struct {
    word_code guess;
    size_t length;
    uint64_t answering[2];
} poll;

static void poll_word(void *context, word_code word, guess_mask contradicted) {
    (void)contradicted;
    poll *state = context;
    state->answering[answer_of(word, state->guess, state->length)]++;
}

static ow_status try_guess(solver *with, const coded_game *game, uint64_t count, word_code guess,
                           bool *splits) {
    poll state = {.guess = guess, .length = game->length};
    /* With mistakes, the matches that an answer leaves are not just those that give it. */
    const ow_status status =
        game->mistakes > 0 ? owi_scan(game, poll_word, &state, &with->meter)
                           : owi_source_of(game)->split(with, game, count, guess, state.answering);
    *splits = state.answering[OW_EVEN] > 0 && state.answering[OW_ODD] > 0;
    return status;
}

ow_status owi_find_rare_split(solver *with, const split_task *task, word_set guesses,
                              word_code *found) {
    const coded_game *game = task->game;
    agreed_sums agreed = {0};
    add_known_sums(&agreed, game);
    for (const word_code *guess = guesses.words; guess < guesses.words + guesses.count; guess++) {
        if (!keep_working(&with->meter, GUESS_WORK)) {
            return OW_STOPPED;
        }
        if (!owi_may_suggest(task, *guess) || !add_guess(&agreed, *guess, game->length)) {
            continue;
        }
        bool splits = false;
        const ow_status status = try_guess(with, game, task->count, *guess, &splits);
        if (status != OW_OK || splits) {
            *found = *guess;
            return status;
        }
    }
    return OW_OK;
}
