/* POST /hint: the next guess to make. */
#include "api/game/description.h"
#include "api/handlers.h"

bool handle_hint(api_call *call, const api_field *body) {
    game_description description;
    ow_hint hint;
    if (!read_game_body(call, body, &description) ||
        !succeeded(call, ow_find_hint(&description.game, &call->stop, &hint))) {
        return false;
    }
    api_output *out = &call->out;
    put_integer(out, out->root, "count", hint.count);
    if (hint.count < 2) {
        put_null(out, out->root, "guess");
        put_null(out, out->root, "if_even");
        put_null(out, out->root, "if_odd");
    } else {
        put_string(out, out->root, "guess", hint.guess.text);
        put_integer(out, out->root, "if_even", hint.if_even);
        put_integer(out, out->root, "if_odd", hint.if_odd);
    }
    return true;
}
