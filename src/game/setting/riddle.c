/* A riddle is the shortest of several searches for clues. Unless the solution is given, each search
 * has another. */
#include "game/setting/clues.h"
#include "game/setting/secret.h"
#include "game/model/dictionary.h"
#include "game/words/lookup.h"

#include <stdlib.h>

enum { MAX_SEARCHES = 8, MAX_DRAWS = 64 };

/* For each place, the letters that the words of the pool have there at least once, and twice. */
typedef struct {
    letter_set once[OW_MAX_LENGTH];
    letter_set twice[OW_MAX_LENGTH];
} letter_census;

static letter_census take_census(word_set pool) {
    letter_census census = {0};
    for (size_t i = 0; i < pool.count; i++) {
        for (size_t place = 0; place < pool.length; place++) {
            const letter_set letter = 1U << letter_at(pool.words[i], place);
            census.twice[place] |= census.once[place] & letter;
            census.once[place] |= letter;
        }
    }
    return census;
}

/* Letters that no clue has at a place look the same. So some clue must have the solution's letter,
 * or else every other letter must have a clue. */
static bool is_hopeless(const clue_search *search, const letter_census *census) {
    const ow_alphabet *alphabet = &search->game.alphabet;
    const bool is_listed = has_word(search->pool, search->solution);
    for (size_t place = 0; place < search->pool.length; place++) {
        const unsigned letter = letter_at(search->solution, place);
        const bool by_own = has_letter((is_listed ? census->twice : census->once)[place], letter);
        const bool by_others = alphabet->size <= OW_MAX_CLUES + 1 &&
                               (census->once[place] | 1U << letter) == every_letter(alphabet);
        if (!by_own && !by_others) {
            return true;
        }
    }
    return false;
}

static void keep_if_shorter(const clue_search *search, ow_riddle *riddle) {
    const coded_game *game = &search->game;
    if (game->asked == 0 ||
        (riddle->clue_count > 0 && riddle->clue_count <= guess_count(game->asked))) {
        return;
    }
    *riddle = (ow_riddle){.solution = owi_decode(search->solution, game->length)};
    FOR_EACH_GUESS (clue, game->asked) {
        riddle->clues[riddle->clue_count++] =
            (ow_guess){owi_decode(game->guesses[clue], game->length),
                       answer_of(search->solution, game->guesses[clue], game->length)};
    }
}

static ow_status find_riddle(clue_search *search, const ow_draw *draw, const word_code *secret,
                             ow_riddle *riddle) {
    const size_t goal = 2 * draw->length - 1;
    const letter_census census = take_census(search->pool);
    for (size_t draws = 0, searches = 0; draws < MAX_DRAWS && searches < MAX_SEARCHES; draws++) {
        const word_code *solution = secret != NULL ? secret : owi_draw(draw, &search->stream);
        if (solution == NULL) {
            break;
        }
        search->solution = *solution;
        if (is_hopeless(search, &census)) {
            continue;
        }
        searches++;
        const ow_status status = owi_find_clues(search, goal);
        if (status != OW_OK) {
            return status;
        }
        keep_if_shorter(search, riddle);
        if (riddle->clue_count > 0 && riddle->clue_count <= goal) {
            break;
        }
    }
    return OW_OK;
}

static bool is_valid_riddle(const ow_draw *draw, const ow_word *secret) {
    if (!owi_is_valid_draw(draw) || draw->length < OW_MIN_RIDDLE_LENGTH ||
        draw->length > OW_MAX_RIDDLE_LENGTH) {
        return false;
    }
    const ow_alphabet *alphabet = &draw->dictionary->alphabet;
    return secret == NULL || (owi_is_word(secret->text, draw->length, alphabet) &&
                              !ow_is_offensive(alphabet, secret));
}

ow_status ow_make_riddle(const ow_draw *draw, const ow_word *secret, const ow_stop *stop,
                         ow_riddle *riddle) {
    if (!is_valid_riddle(draw, secret)) {
        return OW_INVALID;
    }
    const word_code given = secret != NULL ? owi_encode(secret->text, draw->length) : 0;
    clue_search search = {.with = solver_for(stop),
                          .stream = owi_seeded(draw, FOR_RIDDLE),
                          .pool = words_of_length(draw->dictionary, draw->length)};
    owi_code_game(
        &(ow_variant){.game.length = draw->length, .alphabet = draw->dictionary->alphabet},
        &search.game);
    *riddle = (ow_riddle){0};
    if (search.pool.count == 0) {
        return OW_OK;
    }
    search.tallies = malloc(search.pool.count * sizeof *search.tallies);
    if (search.tallies == NULL) {
        return OW_NO_MEMORY;
    }
    const ow_status status = find_riddle(&search, draw, secret != NULL ? &given : NULL, riddle);
    free(search.tallies);
    return status;
}
