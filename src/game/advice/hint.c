/* A hint is the best split of all the matches or, when they are too many, of a sample. Either way,
 * the split that is reported is exact. */
#include "game/advice/split.h"
#include "game/source.h"

#include <stdlib.h>

/* Replaces the list with a sample that has two different words or more. */
static ow_status take_sample(solver *with, const coded_game *game, uint64_t count,
                             shortlist *sample) {
    const match_source *source = owi_source_of(game);
    sample->size = 0;
    const ow_status status = source->sample(with, game, count, sample);
    if (status != OW_OK ||
        (sample->size >= 2 && sample->words[0] != sample->words[sample->size - 1])) {
        return status;
    }
    /* The first matches are a poor sample, but they do differ. */
    sample->size = 0;
    return source->list(with, game, sample, UINT64_MAX, &count);
}

static ow_status find_hint(solver *with, const coded_game *game, shortlist *list, ow_hint *hint) {
    const match_source *source = owi_source_of(game);
    ow_status status = source->list(with, game, list, MAX_SPLIT_WORDS, &hint->count);
    if (status != OW_OK || hint->count < 2) {
        return status;
    }
    const bool sampled = hint->count > MAX_SPLIT_WORDS;
    if (sampled) {
        status = take_sample(with, game, hint->count, list);
    }
    word_code guess = 0;
    if (status == OW_OK) {
        status = owi_best_split((word_set){list->words, list->size, game->length}, &game->alphabet,
                                &with->meter, &guess);
    }
    uint64_t left[2] = {0};
    if (status == OW_OK && (sampled || game->mistakes > 0)) {
        status = source->split(with, game, hint->count, guess, left);
    } else {
        for (size_t i = 0; i < list->size; i++) {
            left[answer_of(list->words[i], guess, game->length)]++;
        }
    }
    *hint = (ow_hint){hint->count, owi_decode(guess, game->length), left[OW_EVEN], left[OW_ODD]};
    return status;
}

ow_status ow_variant_hint(const ow_variant *variant, const ow_dictionary *guess_from,
                          const ow_stop *stop, ow_hint *hint) {
    coded_game game;
    if (!owi_code_game(variant, &game) || guess_from != NULL) {
        return OW_INVALID;
    }
    shortlist list = {.words = malloc(MAX_SPLIT_WORDS * sizeof *list.words),
                      .capacity = MAX_SPLIT_WORDS};
    if (list.words == NULL) {
        return OW_NO_MEMORY;
    }
    solver with = solver_for(stop);
    *hint = (ow_hint){0};
    const ow_status status = find_hint(&with, &game, &list, hint);
    free(list.words);
    return status;
}

ow_status ow_find_hint(const ow_game *game, const ow_stop *stop, ow_hint *hint) {
    return ow_variant_hint(&(ow_variant){.game = *game}, NULL, stop, hint);
}
