#include "api/game/words.h"

#include <string.h>

bool agree_on_length(api_call *call, const api_field *field, size_t length, size_t *agreed) {
    if (*agreed != 0 && *agreed != length) {
        return REFUSE(call, PROBLEM_LENGTH_MISMATCH, field,
                      "%s gives a length of %zu, but the rest of the game gives %zu. Use one "
                      "length throughout.",
                      pointer_to(field).text, length, *agreed);
    }
    *agreed = length;
    return true;
}

bool read_game_word(api_call *call, const api_field *field, const api_alphabet *alphabet,
                    size_t *length, ow_word *word) {
    text_span text;
    if (!read_text(call, field, MAX_TEXT_SIZE, PROBLEM_WORD_TOO_LONG, &text)) {
        return false;
    }
    const spelled_word spelled = spell_word(alphabet, NULL, text);
    if (spelled.rest.size > 0) {
        const character foreign = first_character(spelled.rest);
        return REFUSE(
            call, PROBLEM_INVALID_WORD, field,
            "Character %zu of \"%s\" is %s. Use only the game's alphabet: %s.%s",
            character_number(text.bytes, spelled.rest.bytes), api_excerpt_of_span(text).text,
            name_of_character(foreign).text, alphabet->whole.text,
            is_letter_or_digit(foreign.code) ? " Or choose a dictionary or an alphabet that has it."
                                             : "");
    }
    *word = spelled.word;
    return check_word_length(call, field, spelled.length, OW_MAX_LENGTH) &&
           agree_on_length(call, field, spelled.length, length);
}

bool read_length(api_call *call, const api_field *field, size_t min, size_t max, size_t *length) {
    int64_t value = 0;
    return read_integer(call, field, (int64_t)min, (int64_t)max, &value) &&
           agree_on_length(call, field, (size_t)value, length);
}

void put_word(api_output *out, cJSON *parent, const char *key, const api_alphabet *alphabet,
              const ow_word *word) {
    alphabet_text room;
    if (word->text[0] == '\0') {
        put_null(out, parent, key);
    } else {
        put_string(out, parent, key, write_letters(alphabet, word->text, &room));
    }
}

void put_words(api_output *out, const api_alphabet *alphabet, const ow_word words[], size_t count) {
    cJSON *list = put_array(out, out->root, "words");
    for (size_t i = 0; i < count; i++) {
        put_word(out, list, NULL, alphabet, &words[i]);
    }
}

void put_letter_set(api_output *out, cJSON *parent, const char *key, const api_alphabet *alphabet,
                    uint32_t set) {
    char letters[OW_MAX_ALPHABET + 1] = "";
    size_t count = 0;
    for (size_t number = 0; number < OW_MAX_ALPHABET; number++) {
        if (set >> number & 1) {
            letters[count++] = letter_numbered(number);
        }
    }
    alphabet_text room;
    put_string(out, parent, key, write_letters(alphabet, letters, &room));
}

void put_letters(api_output *out, cJSON *parent, const api_alphabet *alphabet,
                 const uint32_t sets[], size_t length) {
    cJSON *positions = put_array(out, parent, "letters");
    for (size_t at = 0; at < length; at++) {
        put_letter_set(out, positions, NULL, alphabet, sets[at]);
    }
}
