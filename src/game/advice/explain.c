/* Why a game has no match: which reversed answers give some, and a minimal set of guesses that
 * cannot all be right.
 *
 * The conflict starts as all the guesses, and loses each one that it can do without. Instead of
 * solving two games for each guess, a whole block of guesses is set aside and the few matches of
 * the rest are listed. Those words settle every question about the block: a word that breaks only
 * one guess is a flip for it, and a guess can go if each word still breaks another. */
#include "game/source.h"

#include <stdlib.h>

/* A guess roughly halves the matches, so a block can hold about this many bits of them. */
enum { WITNESS_BITS = 12, MAX_WITNESSES = 1 << WITNESS_BITS };
/* The first block takes what is left over once this many guesses a letter pin the secret down. */
enum { GUESSES_PER_LETTER = 5 };
enum { BUILD_WORK = 20000, WITNESS_WORK = 1000 };

typedef struct {
    coded_game game;
    answer_key key;
    ow_explanation *result;
    solver plan;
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
    coded_game variant = state->game;
    variant.asked = kept;
    variant.odd ^= flipped;
    return keep_working(&state->plan.meter, BUILD_WORK)
               ? owi_source_of(&variant)->list(&state->plan, &variant, list, MAX_WITNESSES, count)
               : OW_STOPPED;
}

/* The witnesses are all the matches of the conflict without this block. */
static ow_status settle_block(inquiry *state, guess_mask block, size_t witness_count) {
    for (size_t w = 0; w < witness_count; w++) {
        state->broken[w] = contradicted_by(&state->key, state->witnesses[w]);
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
    const int guess_count =
        (int)bit_count((uint64_t)state->all) + (int)bit_count((uint64_t)(state->all >> 64));
    ow_status status = OW_OK;
    int size = MAX(guess_count - GUESSES_PER_LETTER * (int)state->game.length, WITNESS_BITS);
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

ow_status ow_variant_explain(const ow_variant *variant, bool find_conflict, const ow_stop *stop,
                             ow_diagnosis *diagnosis) {
    *diagnosis = (ow_diagnosis){0};
    ow_explanation *explanation = &diagnosis->explanation;
    ow_matches matches;
    ow_status status = variant->mistakes > 0
                           ? OW_INVALID
                           : ow_variant_matches(variant, &(ow_page){0}, stop, &matches);
    if (status != OW_OK || (explanation->count = matches.count) > 0) {
        return status;
    }
    inquiry *state = malloc(sizeof *state);
    if (state == NULL) {
        return OW_NO_MEMORY;
    }
    owi_code_game(variant, &state->game);
    owi_make_answer_key(&state->game, &state->key);
    state->result = explanation;
    state->plan = solver_for(stop);
    state->conflict = state->all = state->game.asked;
    status = investigate(state);
    FOR_EACH_GUESS (i, state->all) {
        explanation->in_conflict[i] = find_conflict && state->conflict >> i & 1;
        if (status == OW_OK && explanation->if_flipped[i] > 0) {
            coded_game flipped = state->game;
            flipped.odd ^= guess_bit(i);
            shortlist first = {.words = state->witnesses, .capacity = 1};
            status = owi_source_of(&flipped)->list(&state->plan, &flipped, &first, UINT64_MAX,
                                                   &matches.count);
            diagnosis->first_if_flipped[i] = owi_decode(first.words[0], flipped.length);
        }
    }
    free(state);
    return status;
}

ow_status ow_explain(const ow_game *game, const ow_stop *stop, ow_explanation *explanation) {
    ow_diagnosis diagnosis;
    const ow_status status =
        ow_variant_explain(&(ow_variant){.game = *game}, true, stop, &diagnosis);
    *explanation = diagnosis.explanation;
    return status;
}
