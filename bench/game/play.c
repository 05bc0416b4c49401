/* Games with true answers, as people play them. */
#include "game/bench.h"
#include "game/model/dictionary.h"

const char *const guess_kind_names[GUESS_KINDS] = {"random", "spread", "words", "hints"};

static ow_word random_word(size_t length, random_stream *stream) {
    static ow_dictionary *english;
    require(english != NULL || ow_dictionary_embedded(&english) == OW_OK, "the dictionary");
    const word_set set = words_of_length(english, length);
    return owi_decode(set.words[random_below(stream, set.count)], length);
}

void play_game(made_game *made, guess_kind kind, size_t length, size_t guess_count,
               random_stream *stream) {
    const bool is_drawn = kind == GUESSES_RANDOM || kind == GUESSES_SPREAD;
    make_game(made,
              (game_shape){.length = length,
                           .guess_count = is_drawn ? guess_count : 0,
                           .spread = kind == GUESSES_SPREAD},
              stream);
    if (kind == GUESSES_WORDS) {
        made->secret = random_word(length, stream);
    }
    while (made->game.guess_count < guess_count) {
        ow_hint hint = {0};
        if (kind == GUESSES_WORDS) {
            hint.guess = random_word(length, stream);
        } else {
            require(ow_find_hint(&made->game, NULL, &hint) == OW_OK, "a hint");
        }
        if (hint.guess.text[0] == '\0') {
            return;
        }
        add_guess(made, hint.guess, answer_to(hint.guess.text, made->secret.text));
    }
}
