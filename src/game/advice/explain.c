/* Why a game has no match: which reversed answers give some, and a minimal set of guesses that
 * cannot all be right.
 *
 * The conflict starts as all the guesses, and loses each one that it can do without. Instead of
 * solving two games for each guess, a whole block of guesses is set aside and the few matches of
 * the rest are listed. Those words settle every question about the block: a word that breaks only
 * one guess is a flip for it, and a guess can go if each word still breaks another. */
#include "game/matches.h"

#include <stdlib.h>

/* A guess roughly halves the matches, so a block can hold about this many bits of them. */
enum { WITNESS_BITS = 12, MAX_WITNESSES = 1 << WITNESS_BITS };
/* The first block takes what is left over once this many guesses a letter pin the secret down. */
enum { GUESSES_PER_LETTER = 5 };
enum { BUILD_WORK = 20000, WITNESS_WORK = 1000 };

typedef struct {
    const ow_game *game;
    ow_explanation *result;
    planner plan;
    guess_mask all;
    guess_mask conflict;
    word_code witnesses[MAX_WITNESSES];
    guess_mask broken[MAX_WITNESSES]; /* the guesses whose answers each witness contradicts */
} inquiry;

static guess_mask guess_range(size_t first, size_t count) {
    return count == 0 ? 0 : ~(guess_mask)0 >> (OW_MAX_GUESSES - count) << first;
}

/* Solves the game with only the `kept` guesses, and the `flipped` answers reversed. */
static ow_status solve_variant(inquiry *state, guess_mask kept, guess_mask flipped, shortlist *list,
                               uint64_t *count) {
    ow_guess guesses[OW_MAX_GUESSES];
    ow_game variant = *state->game;
    variant.guesses = guesses;
    variant.guess_count = 0;
    for (; kept != 0; kept &= kept - 1) {
        const unsigned i = first_guess(kept);
        const ow_guess guess = state->game->guesses[i];
        const bool odd = (guess.answer == OW_ODD) != (flipped >> i & 1);
        guesses[variant.guess_count++] = (ow_guess){guess.word, odd ? OW_ODD : OW_EVEN};
    }
    return keep_working(&state->plan.meter, BUILD_WORK)
               ? owi_solve_game(&state->plan, &variant, list, MAX_WITNESSES, count)
               : OW_STOPPED;
}

static guess_mask broken_by(const ow_game *game, word_code witness) {
    const ow_word word = owi_decode(witness, game->length);
    guess_mask broken = 0;
    for (size_t i = 0; i < game->guess_count; i++) {
        bool wrong = game->guesses[i].answer == OW_ODD;
        for (size_t place = 0; place < game->length; place++) {
            wrong ^= game->guesses[i].word.text[place] == word.text[place];
        }
        broken |= (guess_mask)wrong << i;
    }
    return broken;
}

/* The witnesses are all the matches of the conflict without this block. */
static ow_status settle_block(inquiry *state, guess_mask block, size_t witness_count) {
    for (size_t w = 0; w < witness_count; w++) {
        state->broken[w] = broken_by(state->game, state->witnesses[w]);
        if (!keep_working(&state->plan.meter, WITNESS_WORK)) {
            return OW_STOPPED;
        }
    }
    for (; block != 0; block &= block - 1) {
        const unsigned i = first_guess(block);
        const guess_mask guess = guess_range(i, 1);
        bool needed = false;
        for (size_t w = 0; w < witness_count; w++) {
            needed |= (state->broken[w] & state->conflict) == guess;
            state->result->if_flipped[i] += state->broken[w] == guess;
        }
        state->conflict &= needed ? state->all : ~guess;
    }
    return OW_OK;
}

static ow_status investigate(inquiry *state) {
    const int guess_count = (int)state->game->guess_count;
    ow_status status = OW_OK;
    int size = MAX(guess_count - GUESSES_PER_LETTER * (int)state->game->length, WITNESS_BITS);
    for (int first = 0; first < guess_count && status == OW_OK;) {
        size = MIN(MAX(size, 1), guess_count - first);
        const guess_mask block = guess_range((size_t)first, (size_t)size);
        shortlist list = {.words = state->witnesses, .capacity = MAX_WITNESSES};
        uint64_t count = 0;
        status = solve_variant(state, state->conflict & ~block, 0, &list, &count);
        if (status == OW_OK && count <= MAX_WITNESSES) {
            status = settle_block(state, block, list.size);
            first += size;
        } else if (status == OW_OK && size == 1) {
            /* It alone holds off all those matches, so it stays; its flips must be counted. */
            status =
                solve_variant(state, state->all, block, NULL, &state->result->if_flipped[first]);
            first += size;
        }
        const int count_bits = 64 - __builtin_clzll(count | 1);
        size += WITNESS_BITS - 1 - count_bits;
    }
    return status;
}

ow_status ow_explain(const ow_game *game, const ow_stop *stop, ow_explanation *explanation) {
    *explanation = (ow_explanation){0};
    ow_status status = ow_count(game, stop, &explanation->count);
    if (status != OW_OK || explanation->count > 0) {
        return status;
    }
    inquiry *state = malloc(sizeof *state);
    if (state == NULL) {
        return OW_NO_MEMORY;
    }
    state->game = game;
    state->result = explanation;
    state->plan = planner_for(stop);
    state->conflict = state->all = guess_range(0, game->guess_count);
    status = investigate(state);
    for (size_t i = 0; i < game->guess_count; i++) {
        explanation->in_conflict[i] = state->conflict >> i & 1;
    }
    free(state);
    return status;
}
