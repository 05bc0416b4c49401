#include "game/words/scan.h"

#include "base/random.h"
#include "game/model/dictionary.h"

enum { WORD_WORK = 8 };

static bool has_at_most(guess_mask guesses, size_t most) {
    for (size_t i = 0; i < most; i++) {
        guesses &= guesses - 1;
    }
    return guesses == 0;
}

ow_status owi_scan(const coded_game *game, word_visitor *visit, void *context, work_meter *meter) {
    const word_set set = words_of_length(game->dictionary, game->length);
    answer_sheet sheet;
    owi_make_answer_sheet(game, &sheet);
    size_t passed = 0;
    for (size_t i = 0; i < set.count; i++) {
        const word_code word = set.words[i];
        const guess_mask contradicted = contradicted_by(&sheet, word);
        if (has_at_most(contradicted, game->mistakes) && fits_pattern(game, word) &&
            !has_next_word(game->excluded, word, &passed)) {
            visit(context, word, contradicted);
        }
        if (!keep_working(meter, WORD_WORK)) {
            return OW_STOPPED;
        }
    }
    return OW_OK;
}

typedef struct {
    shortlist *list;
    uint64_t count;
} listing;

static void list_word(void *context, word_code word, guess_mask contradicted) {
    (void)contradicted;
    listing *found = context;
    shortlist *list = found->list;
    found->count++;
    if (list != NULL && !is_full(list) && word >= list->from) {
        list->words[list->size++] = word;
    }
}

ow_status owi_list_words(solver *with, const coded_game *game, shortlist *list, uint64_t list_limit,
                         uint64_t *count) {
    (void)list_limit;
    listing found = {.list = list};
    const ow_status status = owi_scan(game, list_word, &found, &with->meter);
    *count = found.count;
    return status;
}

typedef struct {
    shortlist *sample;
    uint64_t words_left;
    random_stream stream;
} sampling;

static void draw_word(void *context, word_code word, guess_mask contradicted) {
    (void)contradicted;
    sampling *state = context;
    shortlist *sample = state->sample;
    if (random_below(&state->stream, state->words_left--) < sample->capacity - sample->size) {
        sample->words[sample->size++] = word;
    }
}

ow_status owi_sample_words(solver *with, const coded_game *game, uint64_t count,
                           shortlist *sample) {
    return owi_scan(game, draw_word, &(sampling){.sample = sample, .words_left = count},
                    &with->meter);
}

typedef struct {
    const coded_game *game;
    word_code guess;
    uint64_t left[2];
} splitting;

static void place_word(void *context, word_code word, guess_mask contradicted) {
    splitting *state = context;
    const ow_answer answer = answer_of(word, state->guess, state->game->length);
    state->left[answer]++;
    if (guess_count(contradicted) < state->game->mistakes) {
        state->left[!answer]++;
    }
}

ow_status owi_split_words(solver *with, const coded_game *game, uint64_t count, word_code guess,
                          uint64_t left[2]) {
    (void)count;
    splitting state = {.game = game, .guess = guess};
    const ow_status status = owi_scan(game, place_word, &state, &with->meter);
    left[OW_EVEN] = state.left[OW_EVEN];
    left[OW_ODD] = state.left[OW_ODD];
    return status;
}

typedef struct {
    letter_set *letters;
    size_t length;
} collection;

static void collect_letters(void *context, word_code word, guess_mask contradicted) {
    (void)contradicted;
    const collection *seen = context;
    add_letters_of(seen->letters, word, seen->length);
}

ow_status owi_letters_of_words(solver *with, const coded_game *game, letter_set letters[]) {
    return owi_scan(game, collect_letters, &(collection){letters, game->length}, &with->meter);
}
