#include "api/game/description.h"

#include "api/game/pattern.h"

#include <string.h>

bool agree_on_length(api_call *call, const api_field *field, size_t length, ow_game *game) {
    if (game->length != 0 && game->length != length) {
        return REFUSE(call, PROBLEM_LENGTH_MISMATCH, field,
                      "%s gives a length of %zu, but the rest of the game gives %zu. Use one "
                      "length throughout.",
                      pointer_to(field).text, length, game->length);
    }
    game->length = length;
    return true;
}

static bool read_side(api_call *call, const api_field *side, ow_answer answer, guess_rules rules,
                      game_description *description) {
    ow_game *game = &description->game;
    FOR_EACH_ITEM (item, side) {
        ow_guess *guess = &description->guesses[game->guess_count++];
        guess->answer = answer;
        if (!read_word(call, &item, rules.spelling, rules.max_length, guess->word.text) ||
            !agree_on_length(call, &item, strlen(guess->word.text), game)) {
            return false;
        }
    }
    return true;
}

bool read_guesses(api_call *call, const api_field fields[], guess_rules rules,
                  game_description *description) {
    size_t sizes[] = {[FIELD_EVEN] = 0, [FIELD_ODD] = 0};
    for (size_t side = 0; side < COUNT_OF(sizes); side++) {
        if (fields[side].value != NULL &&
            !read_array(call, &fields[side], 0, SIZE_MAX, &sizes[side])) {
            return false;
        }
    }
    const size_t total = sizes[FIELD_EVEN] + sizes[FIELD_ODD];
    if (total > rules.max_guesses) {
        return REFUSE(call, PROBLEM_TOO_MANY_GUESSES, NULL,
                      "There are %zu guesses. This route takes at most %zu.", total,
                      rules.max_guesses);
    }
    description->game = (ow_game){.guesses = description->guesses};
    description->even_count = sizes[FIELD_EVEN];
    return read_side(call, &fields[FIELD_EVEN], OW_EVEN, rules, description) &&
           read_side(call, &fields[FIELD_ODD], OW_ODD, rules, description);
}

static bool read_length(api_call *call, const api_field *field, ow_game *game) {
    int64_t length = 0;
    return read_integer(call, field, 1, OW_MAX_LENGTH, &length) &&
           agree_on_length(call, field, (size_t)length, game);
}

bool read_game(api_call *call, const api_field fields[], game_description *description) {
    static const guess_rules rules = {OW_MAX_GUESSES, OW_MAX_LENGTH, SPELLING_LENIENT};
    const api_field *length = &fields[FIELD_LENGTH];
    const api_field *pattern = &fields[FIELD_PATTERN];
    const api_field *dictionary = &fields[FIELD_DICTIONARY];
    ow_game *game = &description->game;
    bool real_words = false;

    if (!read_guesses(call, fields, rules, description) ||
        (pattern->value != NULL && !read_pattern(call, pattern, game)) ||
        (length->value != NULL && !read_length(call, length, game)) ||
        (dictionary->value != NULL && !read_boolean(call, dictionary, &real_words))) {
        return false;
    }
    game->dictionary = real_words ? api_default_dictionary(call->request->lists) : NULL;
    return game->length != 0 ||
           REFUSE(call, PROBLEM_INVALID_FIELD, length,
                  "The secret's length is unknown. Send a length, a pattern or a guess.");
}

bool read_game_body(api_call *call, const api_field *body, game_description *description) {
    static const char *const names[] = {GAME_FIELD_NAMES};
    api_field fields[COUNT_OF(names)];
    return read_object(call, body, names, COUNT_OF(names), fields) &&
           read_game(call, fields, description);
}

void put_words(api_output *out, const ow_word words[], size_t count) {
    cJSON *list = put_array(out, out->root, "words");
    for (size_t i = 0; i < count; i++) {
        put_string(out, list, NULL, words[i].text);
    }
}
