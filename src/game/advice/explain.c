/* The public functions that say why a game has no match. */
#include "game/advice/conflict.h"
#include "game/source.h"

static ow_status diagnose(solver *with, const coded_game *game, bool find_conflict,
                          ow_diagnosis *diagnosis) {
    ow_explanation *explanation = &diagnosis->explanation;
    const match_source *source = owi_source_of(game);
    ow_status status = source->list(with, game, NULL, 0, &explanation->count);
    if (status != OW_OK || explanation->count > 0) {
        return status;
    }

    flip flips[OW_MAX_GUESSES] = {{0}};
    status = source->flips(with, game, flips);
    guess_mask flippable = 0;
    FOR_EACH_GUESS (guess, game->asked) {
        if (flips[guess].count > 0) {
            flippable |= guess_bit(guess);
            explanation->if_flipped[guess] = flips[guess].count;
            diagnosis->first_if_flipped[guess] = owi_decode(flips[guess].first, game->length);
        }
    }

    guess_mask conflict = 0;
    if (status == OW_OK && find_conflict) {
        status = owi_find_conflict(with, game, flippable, &conflict);
    }
    FOR_EACH_GUESS (guess, conflict) {
        explanation->in_conflict[guess] = true;
    }
    return status;
}

ow_status ow_explain_except(const ow_variant *variant, ow_excluded excluded, bool find_conflict,
                            const ow_stop *stop, ow_diagnosis *diagnosis) {
    *diagnosis = (ow_diagnosis){0};
    coded_game game;
    exclusion_room room;
    if (!owi_code_game_except(variant, excluded, &room, &game) || game.mistakes > 0) {
        return OW_INVALID;
    }
    solver with = solver_for(stop);
    return diagnose(&with, &game, find_conflict, diagnosis);
}

ow_status ow_variant_explain(const ow_variant *variant, bool find_conflict, const ow_stop *stop,
                             ow_diagnosis *diagnosis) {
    return ow_explain_except(variant, (ow_excluded){0}, find_conflict, stop, diagnosis);
}

ow_status ow_explain(const ow_game *game, const ow_stop *stop, ow_explanation *explanation) {
    ow_diagnosis diagnosis;
    const ow_status status =
        ow_variant_explain(&(ow_variant){.game = *game}, true, stop, &diagnosis);
    *explanation = diagnosis.explanation;
    return status;
}
