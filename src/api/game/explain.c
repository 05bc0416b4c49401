/* POST /explain: why nothing matches, and which reversed answer would mend it. */
#include "api/game/description.h"
#include "api/handlers.h"

static api_pointer pointer_to_guess(const game_description *description, size_t guess) {
    static const char *const names[] = {GUESS_FIELD_NAMES};
    const bool odd = guess >= description->even_count;
    const api_field body = {0};
    const api_field side = {.parent = &body, .key = names[odd ? FIELD_ODD : FIELD_EVEN]};
    return pointer_to(
        &(api_field){.parent = &side, .index = odd ? guess - description->even_count : guess});
}

bool handle_explain(api_call *call, const api_field *body) {
    game_description description;
    ow_explanation explanation;
    if (!read_game_body(call, body, &description) ||
        !succeeded(call, ow_explain(&description.game, &call->stop, &explanation))) {
        return false;
    }
    api_output *out = &call->out;
    put_integer(out, out->root, "count", explanation.count);
    cJSON *conflict = put_array(out, out->root, "conflict");
    cJSON *flips = put_array(out, out->root, "flips");
    for (size_t guess = 0; guess < description.game.guess_count; guess++) {
        const api_pointer pointer = pointer_to_guess(&description, guess);
        if (explanation.in_conflict[guess]) {
            put_string(out, conflict, NULL, pointer.text);
        }
        if (explanation.if_flipped[guess] > 0) {
            cJSON *flip = put_object(out, flips, NULL);
            put_string(out, flip, "pointer", pointer.text);
            put_integer(out, flip, "count", explanation.if_flipped[guess]);
        }
    }
    return true;
}
