#include "game/setting/secret.h"

#include "game/model/dictionary.h"
#include "game/words/plural.h"
#include "game/words/screen.h"

enum { BLIND_DRAWS = 64 };

bool owi_is_valid_draw(const ow_draw *draw) {
    return draw->dictionary != NULL && draw->length >= 1 && draw->length <= OW_MAX_LENGTH &&
           (draw->seed != NULL || draw->seed_size == 0);
}

static void stir(random_stream *stream, uint64_t value) {
    stream->state = random_next(stream) ^ value;
}

random_stream owi_seeded(const ow_draw *draw, draw_purpose purpose) {
    random_stream stream = {purpose};
    stir(&stream, draw->length);
    for (size_t i = 0; i < draw->seed_size; i++) {
        stir(&stream, (unsigned char)draw->seed[i]);
    }
    return stream;
}

static bool may_be_drawn(const ow_draw *draw, word_code word) {
    const ow_alphabet *alphabet = &draw->dictionary->alphabet;
    const ow_word latin = owi_in_latin(alphabet, word, draw->length);
    return !owi_is_offensive(alphabet, word, draw->length) &&
           (draw->english == NULL || !owi_is_plural(draw->english, &latin));
}

const word_code *owi_draw(const ow_draw *draw, random_stream *stream) {
    const word_set set = words_of_length(draw->dictionary, draw->length);
    for (size_t i = 0; i < BLIND_DRAWS && set.count > 0; i++) {
        const word_code *word = &set.words[random_below(stream, set.count)];
        if (may_be_drawn(draw, *word)) {
            return word;
        }
    }
    /* Hardly any word will do, so look at all: the nth that does is taken with a chance of 1/n. */
    const word_code *drawn = NULL;
    size_t seen = 0;
    for (const word_code *word = set.words; word < set.words + set.count; word++) {
        if (may_be_drawn(draw, *word) && random_below(stream, ++seen) == 0) {
            drawn = word;
        }
    }
    return drawn;
}

ow_status ow_draw_secret(const ow_draw *draw, ow_word *secret) {
    if (!owi_is_valid_draw(draw)) {
        return OW_INVALID;
    }
    random_stream stream = owi_seeded(draw, FOR_SECRET);
    const word_code *word = owi_draw(draw, &stream);
    *secret = word != NULL ? owi_decode(*word, draw->length) : (ow_word){{0}};
    return OW_OK;
}
