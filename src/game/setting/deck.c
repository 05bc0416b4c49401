#include "game/setting/deck.h"

#include "game/model/meter.h"

#include <stdlib.h>

enum { WORK_PER_WORD = 200 };

ow_status owi_shuffle(word_set words, word_filter filter, random_stream *stream,
                      const ow_stop *stop, deck *shuffled) {
    *shuffled = (deck){.words = malloc((words.count + 1) * sizeof *shuffled->words)};
    if (shuffled->words == NULL) {
        return OW_NO_MEMORY;
    }
    work_meter meter = {.stop = stop};
    for (const word_code *word = words.words; word < words.words + words.count; word++) {
        if (!keep_working(&meter, WORK_PER_WORD)) {
            return OW_STOPPED;
        }
        if (passes(filter, *word)) {
            const size_t last = shuffled->count++;
            const size_t place = random_below(stream, shuffled->count);
            shuffled->words[last] = place != last ? shuffled->words[place] : *word;
            shuffled->words[place] = *word;
        }
    }
    return OW_OK;
}
