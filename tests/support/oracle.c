#include "support/oracle.h"

#include "base/common.h"

#include <string.h>

typedef struct {
    const ow_game *game;
    int letters;
    const char *after;
    ow_word *words;
    size_t room;
    size_t listed;
    uint64_t count;
} trial;

static void try_words(trial *state, ow_word word, size_t place) {
    if (place < state->game->length) {
        for (int letter = 0; letter < state->letters; letter++) {
            if (!(state->game->excluded[place] >> letter & 1)) {
                word.text[place] = (char)('A' + letter);
                try_words(state, word, place + 1);
            }
        }
    } else if (is_match_of(state->game, word.text)) {
        state->count++;
        if (state->listed < state->room && strcmp(word.text, state->after) > 0) {
            state->words[state->listed++] = word;
        }
    }
}

uint64_t oracle_matches(const ow_variant *variant, const char *after, ow_word words[],
                        size_t *listed) {
    trial state = {.game = &variant->game,
                   .letters =
                       variant->alphabet.size != 0 ? (int)variant->alphabet.size : OW_LETTERS,
                   .after = after ? after : "",
                   .words = words,
                   .room = *listed};
    try_words(&state, (ow_word){{0}}, 0);
    *listed = state.listed;
    return state.count;
}

uint64_t oracle_count(const ow_game *game) {
    return oracle_matches(&(ow_variant){.game = *game}, NULL, NULL, &(size_t){0});
}

static void make_small(made_game *made, size_t alphabet, random_stream *stream) {
    static const size_t possible[OW_MAX_LENGTH + 1] = {0, 0, 0, 0, 14, 8, 5, 4, 3, 3, 3, 2, 2};
    static const size_t edges[] = {18, 19, 31, 32, 33, 63, 64, 65, 127, 128};
    static const size_t letters[] = {0, 0, 0, 13, 5, 2};
    game_shape shape = {.length = 1 + random_below(stream, OW_MAX_LENGTH), .alphabet = alphabet};
    shape.guess_count = random_below(stream, 3) == 0 ? edges[random_below(stream, COUNT_OF(edges))]
                                                     : random_below(stream, 20);
    shape.answers =
        random_below(stream, 2) == 0 ? ANSWERS_TRUE : random_below(stream, ANSWER_KINDS);
    shape.letters = letters[random_below(stream, COUNT_OF(letters))];
    shape.columns = random_below(stream, 4) == 0 ? 1 + random_below(stream, shape.length) : 0;
    shape.spread = random_below(stream, 2) == 0;
    shape.possible = possible[shape.length];
    make_game(made, shape, stream);
}

void make_small_game(made_game *made, random_stream *stream) {
    make_small(made, 0, stream);
}

void make_small_variant(made_game *made, random_stream *stream) {
    static const size_t alphabets[] = {0, 0, 0, 2, 3, 10, 27, 31, 32, 32};
    make_small(made, alphabets[random_below(stream, COUNT_OF(alphabets))], stream);
}
