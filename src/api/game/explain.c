/* POST /explain: why nothing matches, and which reversed answer would mend it. */
#include "api/game/description.h"
#include "api/handlers.h"

enum { FIELD_CONFLICT = GAME_FIELD_COUNT, FIELD_WORD };

bool handle_explain(api_call *call, const api_field *body) {
    static const char *const names[] = {GAME_FIELD_NAMES, "conflict", "word"};
    api_field fields[COUNT_OF(names)];
    const api_field *tried = &fields[FIELD_WORD];
    game_description description;
    ow_word word;
    bool find_conflict = true;
    ow_diagnosis diagnosis;
    if (!read_object(call, body, names, COUNT_OF(names), fields) ||
        !read_game(call, fields, &description) ||
        !read_switch(call, &fields[FIELD_CONFLICT], &find_conflict) ||
        (tried->value != NULL && !read_game_word(call, tried, description.alphabet,
                                                 &description.variant.game.length, &word)) ||
        !succeeded(call, ow_explain_except(&description.variant, description.excluded,
                                           find_conflict, &call->stop, &diagnosis))) {
        return false;
    }
    const ow_explanation *explanation = &diagnosis.explanation;
    api_output *out = &call->out;
    put_integer(out, out->root, "count", explanation->count);
    cJSON *conflict = put_array(out, out->root, "conflict");
    cJSON *flips = put_array(out, out->root, "flips");
    for (size_t guess = 0; guess < description.variant.game.guess_count; guess++) {
        const api_pointer pointer = pointer_to_guess(&description, guess);
        if (explanation->in_conflict[guess]) {
            put_string(out, conflict, NULL, pointer.text);
        }
        if (explanation->if_flipped[guess] > 0) {
            cJSON *flip = put_object(out, flips, NULL);
            put_string(out, flip, "pointer", pointer.text);
            put_integer(out, flip, "count", explanation->if_flipped[guess]);
            put_word(out, flip, "word", description.alphabet, &diagnosis.first_if_flipped[guess]);
        }
    }
    if (tried->value != NULL) {
        put_contradicted(out, out->root, "contradicts", &description, &word);
    }
    return true;
}
