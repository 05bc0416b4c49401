#include "api/game/description.h"

#include "api/game/list_choice.h"
#include "api/game/pattern.h"

#include <string.h>

static void begin_game(game_description *description) {
    description->variant = (ow_variant){.game = {.guesses = description->guesses}};
    description->alphabet = alphabet_a_to_z();
    description->excluded = (ow_excluded){.words = description->excluded_words};
}

static bool read_side(api_call *call, const api_field *side, ow_answer answer,
                      guess_reader *read_guess, game_description *description) {
    ow_game *game = &description->variant.game;
    FOR_EACH_ITEM (item, side) {
        ow_guess *guess = &description->guesses[game->guess_count++];
        guess->answer = answer;
        if (!read_guess(call, &item, description->alphabet, &game->length, &guess->word)) {
            return false;
        }
    }
    return true;
}

static bool read_guesses(api_call *call, const api_field fields[], size_t max_guesses,
                         guess_reader *read_guess, game_description *description) {
    size_t sizes[] = {[FIELD_EVEN] = 0, [FIELD_ODD] = 0};
    for (size_t side = 0; side < COUNT_OF(sizes); side++) {
        if (fields[side].value != NULL &&
            !read_array(call, &fields[side], 0, SIZE_MAX, &sizes[side])) {
            return false;
        }
    }
    const size_t total = sizes[FIELD_EVEN] + sizes[FIELD_ODD];
    if (total > max_guesses) {
        return REFUSE(call, PROBLEM_TOO_MANY_GUESSES, NULL,
                      "There are %zu guesses. This route takes at most %zu.", total, max_guesses);
    }
    description->even_count = sizes[FIELD_EVEN];
    return read_side(call, &fields[FIELD_EVEN], OW_EVEN, read_guess, description) &&
           read_side(call, &fields[FIELD_ODD], OW_ODD, read_guess, description);
}

bool read_bare_game(api_call *call, const api_field fields[], size_t max_guesses,
                    guess_reader *read_guess, game_description *description) {
    begin_game(description);
    return read_guesses(call, fields, max_guesses, read_guess, description);
}

static bool read_dictionary(api_call *call, const api_field *field, game_description *description) {
    const api_list *list = NULL;
    if (!read_list_choice(call, field, &list)) {
        return false;
    }
    if (list != NULL) {
        description->variant.game.dictionary = list->dictionary;
        description->alphabet = &list->alphabet;
    }
    return true;
}

static bool read_alphabet(api_call *call, const api_field *field, game_description *description) {
    api_alphabet *own = &description->own_alphabet;
    text_span text;
    alphabet_fault fault;
    if (!read_text(call, field, MAX_TEXT_SIZE, PROBLEM_INVALID_FIELD, &text)) {
        return false;
    }
    if (!alphabet_parse(text, own, &fault)) {
        return REFUSE(call, PROBLEM_INVALID_FIELD, field, "%s", fault.text);
    }
    if (description->variant.game.dictionary != NULL) {
        return same_alphabet(own, description->alphabet) ||
               REFUSE(call, PROBLEM_INVALID_FIELD, field,
                      "The dictionary's alphabet is %s. Send that one, or leave it out.",
                      description->alphabet->whole.text);
    }
    description->alphabet = own;
    description->variant.alphabet = own->numbered;
    return true;
}

bool read_language(api_call *call, const api_field *dictionary, const api_field *alphabet,
                   game_description *description) {
    begin_game(description);
    return read_dictionary(call, dictionary, description) &&
           (alphabet->value == NULL || read_alphabet(call, alphabet, description));
}

static void show_guess(api_call *call, const game_description *description, size_t guess) {
    alphabet_text room;
    add_to_detail(
        call, " %s is read as %s.", pointer_to_guess(description, guess).text,
        write_letters(description->alphabet, description->guesses[guess].word.text, &room));
}

/* Passes up a refusal. Lengths that differ can look the same, since ß may be two letters. */
static bool explain_lengths(api_call *call, const game_description *description) {
    const ow_game *game = &description->variant.game;
    if (call->problem.kind == PROBLEM_LENGTH_MISMATCH && game->guess_count > 0) {
        const size_t last = game->guess_count - 1;
        show_guess(call, description, 0);
        if (strlen(game->guesses[last].word.text) != game->length) {
            show_guess(call, description, last);
        }
    }
    return false;
}

static bool read_facts(api_call *call, const api_field fields[], size_t max_guesses,
                       game_description *description) {
    const api_field *pattern = &fields[FIELD_PATTERN];
    const api_field *length = &fields[FIELD_LENGTH];
    ow_game *game = &description->variant.game;

    if (!read_guesses(call, fields, max_guesses, read_game_word, description) ||
        (pattern->value != NULL && !read_pattern(call, pattern, description->alphabet, game)) ||
        (length->value != NULL && !read_length(call, length, 1, OW_MAX_LENGTH, &game->length))) {
        return explain_lengths(call, description);
    }
    return game->length != 0 ||
           REFUSE(call, PROBLEM_INVALID_FIELD, length,
                  "The secret's length is unknown. Send a length, a pattern or a guess.");
}

bool read_string_game(api_call *call, const api_field fields[], size_t max_guesses,
                      game_description *description) {
    return read_language(call, &(api_field){0}, &fields[FIELD_ALPHABET], description) &&
           read_facts(call, fields, max_guesses, description);
}

static bool read_excluded(api_call *call, const api_field *field, game_description *description) {
    if (field->value != NULL &&
        !read_array(call, field, 0, OW_MAX_EXCLUDED, &description->excluded.count)) {
        return false;
    }
    FOR_EACH_ITEM (item, field) {
        if (!read_game_word(call, &item, description->alphabet, &description->variant.game.length,
                            &description->excluded_words[item.index])) {
            return false;
        }
    }
    return true;
}

bool read_game(api_call *call, const api_field fields[], game_description *description) {
    return read_language(call, &fields[FIELD_DICTIONARY], &fields[FIELD_ALPHABET], description) &&
           read_facts(call, fields, OW_MAX_GUESSES, description) &&
           read_excluded(call, &fields[FIELD_EXCLUDE], description);
}

bool read_variant(api_call *call, const api_field fields[], game_description *description) {
    const api_field *field = &fields[FIELD_MISTAKES];
    int64_t mistakes = 0;
    if (!read_game(call, fields, description) ||
        (field->value != NULL && !read_integer(call, field, 0, OW_MAX_MISTAKES, &mistakes))) {
        return false;
    }
    description->variant.mistakes = (size_t)mistakes;
    return mistakes == 0 || description->variant.game.dictionary != NULL ||
           REFUSE(call, PROBLEM_INVALID_FIELD, field,
                  "Mistakes can be allowed only in a game with a dictionary. Choose one, or send "
                  "the game to /explain to find a wrong answer.");
}

api_pointer pointer_to_guess(const game_description *description, size_t guess) {
    static const char *const names[] = {GUESS_FIELD_NAMES};
    const bool odd = guess >= description->even_count;
    const api_field body = {0};
    const api_field side = {.parent = &body, .key = names[odd ? FIELD_ODD : FIELD_EVEN]};
    return pointer_to(
        &(api_field){.parent = &side, .index = odd ? guess - description->even_count : guess});
}

void put_contradicted(api_output *out, cJSON *parent, const char *key,
                      const game_description *description, const ow_word *word) {
    const ow_game *game = &description->variant.game;
    cJSON *pointers = put_array(out, parent, key);
    for (size_t guess = 0; guess < game->guess_count; guess++) {
        if (ow_answer_to(&game->guesses[guess].word, word) != game->guesses[guess].answer) {
            put_string(out, pointers, NULL, pointer_to_guess(description, guess).text);
        }
    }
}
