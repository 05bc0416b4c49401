/* A riddle is the shortest of several searches for clues. Unless the solution is given, each search
 * has another. */
#include "game/setting/plain.h"

#include "game/model/dictionary.h"
#include "game/setting/census.h"
#include "game/setting/clues.h"
#include "game/setting/secret.h"

#include <stdlib.h>

enum { MAX_SEARCHES = 8, MAX_DRAWS = 64 };

static void keep_if_shorter(const clue_search *search, ow_riddle *riddle) {
    const coded_game *game = &search->game;
    if (game->asked == 0 ||
        (riddle->clue_count > 0 && riddle->clue_count <= guess_count(game->asked))) {
        return;
    }
    *riddle = (ow_riddle){.solution = owi_decode(search->solution, game->length)};
    FOR_EACH_GUESS (clue, game->asked) {
        append_clue(riddle, search->solution, game->guesses[clue], game->length);
    }
}

static ow_status find_riddle(clue_search *search, const ow_draw *draw, const word_code *secret,
                             ow_riddle *riddle) {
    const size_t goal = 2 * draw->length - 1;
    const letter_census census = owi_take_census(draw->dictionary, draw->length);
    for (size_t draws = 0, searches = 0; draws < MAX_DRAWS && searches < MAX_SEARCHES; draws++) {
        const word_code *solution = secret != NULL ? secret : owi_draw(draw, &search->stream);
        if (solution == NULL) {
            break;
        }
        search->solution = *solution;
        if (owi_is_hopeless(&census, *solution)) {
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

ow_status owi_make_plain_riddle(const ow_draw *draw, const word_code *secret, word_filter clues,
                                random_stream stream, const ow_stop *stop, ow_riddle *riddle) {
    clue_search search = {.with = solver_for(stop),
                          .stream = stream,
                          .filter = clues,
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
    const ow_status status = find_riddle(&search, draw, secret, riddle);
    free(search.tallies);
    return status;
}
