#include "game/advice/gather.h"

ow_status owi_gather(solver *with, const coded_game *game, size_t sample_size, shortlist *list,
                     uint64_t *count) {
    const match_source *source = owi_source_of(game);
    list->size = 0;
    ow_status status = source->list(with, game, list, list->capacity, count);
    if (status != OW_OK || *count <= list->capacity) {
        return status;
    }
    shortlist sample = {.words = list->words, .capacity = sample_size};
    status = source->sample(with, game, *count, &sample);
    if (status == OW_OK && (sample.size < 2 || sample.words[0] == sample.words[sample.size - 1])) {
        /* The first matches are a poor sample, but they do differ. */
        sample.size = 0;
        status = source->list(with, game, &sample, UINT64_MAX, count);
    }
    list->size = sample.size;
    return status;
}
