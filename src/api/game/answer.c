/* POST /answer: the host's move. A host may pass a refusal on to the player, so none quotes the
 * secret, or the guess, which could hold it. */
#include "api/game/description.h"
#include "api/handlers.h"

enum { FIELD_SECRET, FIELD_GUESS, FIELD_LIST, FIELD_LETTERS };

static bool read_spelling(api_call *call, const api_field *field, const api_alphabet *alphabet,
                          spelled_word *spelled) {
    text_span text;
    if (!read_text(call, field, MAX_TEXT_SIZE, PROBLEM_WORD_TOO_LONG, &text)) {
        return false;
    }
    *spelled = spell_word(alphabet, NULL, text);
    return true;
}

static bool read_secret(api_call *call, const api_field *field, const api_alphabet *alphabet,
                        spelled_word *secret) {
    if (!read_spelling(call, field, alphabet, secret)) {
        return false;
    }
    if (secret->rest.size > 0) {
        return REFUSE(call, PROBLEM_INVALID_WORD, field,
                      "The secret has a character outside the game's alphabet: %s. Choose a "
                      "dictionary or an alphabet that has it.",
                      alphabet->whole.text);
    }
    return (secret->length > 0 && secret->length <= OW_MAX_LENGTH) ||
           REFUSE(call, secret->length > 0 ? PROBLEM_WORD_TOO_LONG : PROBLEM_INVALID_WORD, field,
                  "The secret must have 1 to %d letters.", OW_MAX_LENGTH);
}

static const char *letters_noun(size_t count) {
    return count == 1 ? "letter" : "letters";
}

/* Every refusal speaks to the player, in place of the readers' own, which speak of JSON. */
static bool read_guess(api_call *call, const api_field *field, const api_alphabet *alphabet,
                       size_t length, spelled_word *guess) {
    if (!cJSON_IsString(field->value)) {
        note_problem(call, PROBLEM_INVALID_FIELD, field, "The guess is %s.",
                     field->value == NULL ? "missing" : "not a string of text");
    } else if (!read_spelling(call, field, alphabet, guess) || guess->length > OW_MAX_LENGTH) {
        note_problem(call, PROBLEM_WORD_TOO_LONG, field, "The guess has more than %d letters.",
                     OW_MAX_LENGTH);
    } else if (guess->rest.size > 0) {
        return REFUSE(call, PROBLEM_INVALID_WORD, field,
                      "The guess has %s. Use only this game's letters: %s.",
                      name_of_character(first_character(guess->rest)).text, alphabet->whole.text);
    } else if (guess->length == 0) {
        note_problem(call, PROBLEM_INVALID_WORD, field, "The guess has no letters.");
    } else if (guess->length != length) {
        note_problem(call, PROBLEM_LENGTH_MISMATCH, field, "The guess has %zu %s.", guess->length,
                     letters_noun(guess->length));
    } else {
        return true;
    }
    add_to_detail(call, " Guess a word of %zu %s.", length, letters_noun(length));
    return false;
}

bool handle_answer(api_call *call, const api_field *body) {
    static const char *const names[] = {"secret", "guess", "dictionary", "alphabet"};
    api_field fields[COUNT_OF(names)];
    game_description description;
    spelled_word secret;
    spelled_word guess;
    ow_verdict verdict;
    if (!read_object(call, body, names, COUNT_OF(names), fields) ||
        !read_language(call, &fields[FIELD_LIST], &fields[FIELD_LETTERS], &description) ||
        !read_secret(call, &fields[FIELD_SECRET], description.alphabet, &secret) ||
        !read_guess(call, &fields[FIELD_GUESS], description.alphabet, secret.length, &guess)) {
        return false;
    }
    const ow_dictionary *dictionary = description.variant.game.dictionary;
    if (!succeeded(call, ow_referee(&secret.word, &guess.word, dictionary, &verdict))) {
        return false;
    }
    api_output *out = &call->out;
    put_word(out, out->root, "guess", description.alphabet, &guess.word);
    put_string(out, out->root, "answer", verdict.answer == OW_ODD ? "odd" : "even");
    put_boolean(out, out->root, "won", verdict.won);
    if (dictionary != NULL) {
        put_boolean(out, out->root, "is_word", verdict.is_word);
    } else {
        put_null(out, out->root, "is_word");
    }
    return true;
}
