/* Why a game has no match: which reversed answers give some, and a minimal set of guesses that
 * cannot all be right.
 *
 * Both ask the same question. When a set of guesses has no match, leaving one out gives a match
 * exactly when reversing it does; and the reversed form is the quicker to search, as it keeps one
 * more equation. So the flips also tell which guesses are in every conflict. */
#include "game/matches.h"

enum { BUILD_WORK = 20000 };

typedef struct {
    const ow_game *game;
    planner plan;
    ow_guess guesses[OW_MAX_GUESSES];
} inquiry;

static guess_mask bit_of(size_t guess) {
    return (guess_mask)1 << guess;
}

/* The game with only the `kept` guesses, and the `flipped` answers reversed. */
static ow_game variant_of(inquiry *state, guess_mask kept, guess_mask flipped) {
    ow_game variant = *state->game;
    variant.guesses = state->guesses;
    variant.guess_count = 0;
    for (; kept != 0; kept &= kept - 1) {
        const unsigned i = first_guess(kept);
        ow_guess guess = state->game->guesses[i];
        if (flipped & bit_of(i)) {
            guess.answer = guess.answer == OW_ODD ? OW_EVEN : OW_ODD;
        }
        state->guesses[variant.guess_count++] = guess;
    }
    return variant;
}

static ow_status count_variant(inquiry *state, guess_mask kept, guess_mask flipped,
                               uint64_t *count) {
    const ow_game variant = variant_of(state, kept, flipped);
    return keep_working(&state->plan.meter, BUILD_WORK)
               ? ow_solve_game(&state->plan, &variant, NULL, 0, count)
               : OW_STOPPED;
}

static ow_status try_variant(inquiry *state, guess_mask kept, guess_mask flipped, bool *has_match) {
    if (state->game->dictionary != NULL) {
        uint64_t count = 0;
        const ow_status status = count_variant(state, kept, flipped, &count);
        *has_match = count > 0;
        return status;
    }
    const ow_game variant = variant_of(state, kept, flipped);
    position storage[OW_MAX_LENGTH];
    parity_system system;
    *has_match = false;
    if (!keep_working(&state->plan.meter, BUILD_WORK)) {
        return OW_STOPPED;
    }
    return ow_build_system(&variant, storage, &system)
               ? ow_has_match(&state->plan, &system, has_match)
               : OW_OK;
}

/* Drops guesses from `*conflict` for as long as it has no match. */
static ow_status shrink(inquiry *state, guess_mask needed, guess_mask *conflict) {
    for (guess_mask untried = *conflict & ~needed; untried != 0; untried &= untried - 1) {
        const guess_mask guess = bit_of(first_guess(untried));
        bool has_match = false;
        const ow_status status = try_variant(state, *conflict, guess, &has_match);
        if (status != OW_OK) {
            return status;
        }
        *conflict ^= has_match ? 0 : guess;
    }
    return OW_OK;
}

ow_status ow_explain(const ow_game *game, const ow_stop *stop, ow_explanation *explanation) {
    if (!ow_is_valid_game(game)) {
        return OW_INVALID;
    }
    inquiry state = {.game = game, .plan = planner_for(stop)};
    *explanation = (ow_explanation){0};
    guess_mask all = 0;
    for (size_t i = 0; i < game->guess_count; i++) {
        all |= bit_of(i);
    }
    ow_status status = count_variant(&state, all, 0, &explanation->count);
    if (explanation->count > 0) {
        return status;
    }

    guess_mask needed = 0;
    for (size_t i = 0; i < game->guess_count && status == OW_OK; i++) {
        status = count_variant(&state, all, bit_of(i), &explanation->if_flipped[i]);
        needed |= explanation->if_flipped[i] > 0 ? bit_of(i) : 0;
    }
    guess_mask conflict = all;
    if (status == OW_OK) {
        status = shrink(&state, needed, &conflict);
    }
    for (size_t i = 0; i < game->guess_count; i++) {
        explanation->in_conflict[i] = (conflict & bit_of(i)) != 0;
    }
    return status;
}
