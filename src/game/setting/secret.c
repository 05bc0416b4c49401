#include "game/setting/secret.h"

#include "game/model/dictionary.h"
#include "game/words/plural.h"
#include "game/words/screen.h"

#include <stdlib.h>

enum { BLIND_DRAWS = 64 };

bool owi_is_valid_deal(const ow_deal *deal) {
    const ow_draw *draw = &deal->draw;
    return draw->dictionary != NULL && draw->length >= 1 && draw->length <= OW_MAX_LENGTH &&
           (draw->seed != NULL || draw->seed_size == 0) &&
           is_in_alphabet(deal->screen, &draw->dictionary->alphabet) &&
           is_in_alphabet(deal->best_clues, &draw->dictionary->alphabet);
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

typedef struct {
    const ow_draw *draw;
    const letter_census *census;
} dealing;

static bool may_be_dealt(const void *context, word_code word) {
    const dealing *rules = context;
    return may_be_drawn(rules->draw, word) &&
           (rules->census == NULL || !owi_is_hopeless(rules->census, word));
}

ow_status owi_deal_words(const ow_draw *draw, const letter_census *census, const ow_stop *stop,
                         deck *dealt) {
    random_stream stream = owi_seeded(draw, census != NULL ? FOR_RIDDLE_ORDER : FOR_SECRET_ORDER);
    return owi_shuffle(words_of_length(draw->dictionary, draw->length),
                       (word_filter){may_be_dealt, &(dealing){draw, census}}, &stream, stop, dealt);
}

ow_status ow_deal_secret(const ow_deal *deal, const ow_stop *stop, ow_word *secret) {
    const ow_draw *draw = &deal->draw;
    if (!owi_is_valid_deal(deal)) {
        return OW_INVALID;
    }
    *secret = (ow_word){{0}};
    if (!deal->numbered) {
        random_stream stream = owi_seeded(draw, FOR_SECRET);
        const word_code *word = owi_draw(draw, &stream);
        if (word != NULL && !owi_is_screened(deal->screen, *word, draw->length)) {
            *secret = owi_decode(*word, draw->length);
            return OW_OK;
        }
    }
    deck dealt;
    const ow_status status = owi_deal_words(draw, NULL, stop, &dealt);
    for (size_t rank = 0; status == OW_OK && rank < dealt.count; rank++) {
        const word_code word = word_at(dealt, deal->numbered ? deal->number : 0, rank);
        if (!owi_is_screened(deal->screen, word, draw->length)) {
            *secret = owi_decode(word, draw->length);
            break;
        }
    }
    free(dealt.words);
    return status;
}

ow_status ow_draw_secret(const ow_draw *draw, ow_word *secret) {
    return ow_deal_secret(&(ow_deal){.draw = *draw}, NULL, secret);
}
