#include "support/games.h"

#include <string.h>

ow_word random_letters(random_stream *stream, size_t length, size_t letters) {
    ow_word word = {{0}};
    for (size_t place = 0; place < length; place++) {
        word.text[place] = (char)('A' + random_below(stream, letters));
    }
    return word;
}

ow_answer answer_to(const char *guess, const char *secret) {
    size_t right = 0;
    for (size_t place = 0; guess[place] != '\0'; place++) {
        right += guess[place] == secret[place];
    }
    return right % 2 == 1 ? OW_ODD : OW_EVEN;
}

bool is_match_of(const ow_game *game, const char *word) {
    for (size_t place = 0; place < game->length; place++) {
        if (game->excluded[place] >> (word[place] - 'A') & 1) {
            return false;
        }
    }
    for (size_t i = 0; i < game->guess_count; i++) {
        if (answer_to(game->guesses[i].word.text, word) != game->guesses[i].answer) {
            return false;
        }
    }
    return true;
}

void add_guess(made_game *made, ow_word guess, ow_answer answer) {
    made->game.guesses = made->guesses;
    made->game.length = strlen(guess.text);
    made->guesses[made->game.guess_count++] = (ow_guess){guess, answer};
}

void flip_answer(made_game *made, size_t guess) {
    made->guesses[guess].answer = made->guesses[guess].answer == OW_ODD ? OW_EVEN : OW_ODD;
}

static void spell_side(made_game *made, const char *words, ow_answer answer) {
    while (*words != '\0') {
        const size_t length = strcspn(words, " ");
        ow_word word = {{0}};
        memcpy(word.text, words, length);
        add_guess(made, word, answer);
        words += length + strspn(words + length, " ");
    }
}

void spell_game(made_game *made, const char *even, const char *odd) {
    *made = (made_game){0};
    spell_side(made, even, OW_EVEN);
    spell_side(made, odd, OW_ODD);
}

static void fill_column(made_game *made, game_shape shape, size_t place, random_stream *stream) {
    for (size_t i = 0; i < shape.guess_count; i++) {
        char *letter = &made->guesses[i].word.text[place];
        if (place >= shape.columns) {
            *letter = made->guesses[i].word.text[place % shape.columns];
        } else if (shape.spread) {
            char *other = &made->guesses[random_below(stream, i + 1)].word.text[place];
            *letter = *other;
            *other = (char)('A' + i % shape.letters);
        } else {
            *letter = (char)('A' + random_below(stream, shape.letters));
        }
    }
}

static uint32_t random_exclusions(game_shape shape, char kept, random_stream *stream) {
    uint32_t allowed = 1U << (kept - 'A');
    for (size_t i = 1; i < shape.possible; i++) {
        allowed |= 1U << random_below(stream, shape.alphabet);
    }
    return (uint32_t)((UINT64_C(1) << shape.alphabet) - 1) & ~allowed;
}

void make_game(made_game *made, game_shape shape, random_stream *stream) {
    const ow_alphabet alphabet = {.size = shape.alphabet};
    shape.alphabet = shape.alphabet != 0 ? shape.alphabet : OW_LETTERS;
    shape.letters =
        shape.letters != 0 && shape.letters < shape.alphabet ? shape.letters : shape.alphabet;
    shape.columns = shape.columns != 0 ? shape.columns : shape.length;
    *made = (made_game){.game = {.length = shape.length,
                                 .guesses = made->guesses,
                                 .guess_count = shape.guess_count},
                        .secret = random_letters(stream, shape.length, shape.alphabet),
                        .alphabet = alphabet};

    for (size_t place = 0; place < shape.length; place++) {
        fill_column(made, shape, place, stream);
        if (shape.possible != 0) {
            made->game.excluded[place] = random_exclusions(shape, made->secret.text[place], stream);
        }
    }
    for (size_t i = 0; i < shape.guess_count; i++) {
        const ow_answer answers[ANSWER_KINDS] = {
            [ANSWERS_TRUE] = answer_to(made->guesses[i].word.text, made->secret.text),
            [ANSWERS_RANDOM] = random_below(stream, 2) == 1 ? OW_ODD : OW_EVEN,
            [ANSWERS_EVEN] = OW_EVEN,
            [ANSWERS_ODD] = OW_ODD,
        };
        made->guesses[i].answer = answers[shape.answers];
    }
}
