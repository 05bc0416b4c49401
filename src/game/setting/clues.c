/* Adds the clue that leaves the fewest matches, until one match is left. Where that would take too
 * many clues, a random one makes room for the next, and so the search wanders among sets of one
 * size. Each success lowers that size. */
#include "game/setting/clues.h"

#include "game/advice/gather.h"
#include "game/advice/tally.h"
#include "game/words/screen.h"

#include <oddword/setting.h>

#include <string.h>

enum { SAMPLED_MATCHES = BLOCK_WORDS, LISTED_MATCHES = 2 * BLOCK_WORDS, SWAPS = 32 };

/* A clue must beat another by one match in this many. */
enum { NEAR_TIE = 4 };

static bool is_usable(const clue_search *search, word_code clue) {
    return clue != search->solution &&
           !owi_is_offensive(&search->game.alphabet, clue, search->game.length) &&
           passes(search->filter, clue);
}

static void add_clue(clue_search *search, word_code clue) {
    coded_game *game = &search->game;
    const unsigned slot = first_guess(~game->asked);
    game->guesses[slot] = clue;
    game->asked |= guess_bit(slot);
    game->odd &= ~guess_bit(slot);
    if (answer_of(search->solution, clue, game->length) == OW_ODD) {
        game->odd |= guess_bit(slot);
    }
}

/* Returns the clue. */
static word_code drop_any_clue(clue_search *search) {
    guess_mask later = search->game.asked;
    for (size_t skip = random_below(&search->stream, guess_count(later)); skip > 0; skip--) {
        later &= later - 1;
    }
    search->game.asked ^= guess_bit(first_guess(later));
    return search->game.guesses[first_guess(later)];
}

/* Adds the clue, other than `barred`, that leaves about the fewest of the matches; none if every
 * clue leaves them all. Near ties go to the first after a random word, so that riddles vary. */
static ow_status add_best_clue(clue_search *search, word_set matches, word_code barred) {
    const word_set pool = search->pool;
    memset(search->tallies, 0, pool.count * sizeof search->tallies[0]);
    const ow_status status = owi_tally(&search->with, matches, 1, pool, search->tallies);
    const word_code *best = NULL;
    size_t to_beat = matches.count;
    const size_t first = random_below(&search->stream, pool.count);
    for (size_t step = first; step < first + pool.count && status == OW_OK; step++) {
        const size_t i = step < pool.count ? step : step - pool.count;
        const size_t odd = (size_t)search->tallies[i];
        const size_t even = matches.count - odd;
        if (MIN(odd, even) < to_beat) {
            const word_code clue = pool.words[i];
            const size_t left =
                answer_of(search->solution, clue, pool.length) == OW_ODD ? odd : even;
            if (left < to_beat && clue != barred && is_usable(search, clue)) {
                best = &pool.words[i];
                to_beat = left - left / NEAR_TIE;
            }
        }
    }
    if (best != NULL) {
        add_clue(search, *best);
    }
    return status;
}

/* Changes the clues, keeping to `limit` of them, until they leave only the solution or the swaps
 * are used up. */
static ow_status solve_within(clue_search *search, size_t limit, size_t *swaps_left, bool *solved) {
    coded_game *game = &search->game;
    word_code words[LISTED_MATCHES];
    shortlist list = {.words = words, .capacity = LISTED_MATCHES};
    word_code dropped = search->solution;
    for (;;) {
        uint64_t count = 0;
        const size_t clues = guess_count(game->asked);
        ow_status status = clues < limit
                               ? owi_gather(&search->with, game, SAMPLED_MATCHES, &list, &count)
                               : owi_source_of(game)->list(&search->with, game, NULL, 0, &count);
        *solved = count == 1;
        if (status != OW_OK || *solved || (clues >= limit && *swaps_left == 0)) {
            return status;
        }
        if (clues >= limit) {
            --*swaps_left;
            dropped = drop_any_clue(search);
            continue;
        }
        status = add_best_clue(search, (word_set){words, list.size, game->length}, dropped);
        if (status != OW_OK || guess_count(game->asked) == clues) {
            return status;
        }
    }
}

static ow_status drop_needless_clues(clue_search *search) {
    coded_game *game = &search->game;
    FOR_EACH_GUESS (clue, game->asked) {
        game->asked ^= guess_bit(clue);
        uint64_t count = 0;
        const ow_status status = owi_source_of(game)->list(&search->with, game, NULL, 0, &count);
        if (status != OW_OK) {
            return status;
        }
        if (count > 1) {
            game->asked |= guess_bit(clue);
        }
    }
    return OW_OK;
}

ow_status owi_find_clues(clue_search *search, size_t goal) {
    coded_game *game = &search->game;
    game->asked = 0;
    coded_game best = *game;
    size_t swaps_left = SWAPS;
    for (size_t limit = OW_MAX_CLUES; limit >= goal; limit = guess_count(game->asked)) {
        bool solved = false;
        ow_status status = solve_within(search, limit, &swaps_left, &solved);
        if (status == OW_OK && solved) {
            status = drop_needless_clues(search);
        }
        if (status != OW_OK) {
            return status;
        }
        if (!solved) {
            break;
        }
        best = *game;
        drop_any_clue(search);
    }
    *game = best;
    return OW_OK;
}
