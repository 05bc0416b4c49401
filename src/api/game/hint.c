/* POST /hint: the next guess to make. */
#include "api/game/description.h"
#include "api/game/list_choice.h"
#include "api/handlers.h"
#include "api/screen.h"

enum { FIELD_GUESS_FROM = VARIANT_FIELD_COUNT, FIELD_TO_WIN };

static bool read_guess_from(api_call *call, const api_field *field, const api_alphabet *alphabet,
                            const ow_dictionary **guess_from) {
    const api_list *list = NULL;
    if (!read_list_choice(call, field, &list)) {
        return false;
    }
    *guess_from = list != NULL ? list->dictionary : NULL;
    return list == NULL || same_alphabet(&list->alphabet, alphabet) ||
           REFUSE(call, PROBLEM_INVALID_FIELD, field,
                  "The list \"%s\" has the alphabet %s, which is not the game's. Choose another "
                  "list, or give the game that alphabet.",
                  api_excerpt_of(list->name).text, list->alphabet.whole.text);
}

static bool read_to_win(api_call *call, const api_field *field, const ow_variant *variant,
                        bool *to_win) {
    return read_switch(call, field, to_win) &&
           (!*to_win || variant->mistakes == 0 ||
            REFUSE(call, PROBLEM_INVALID_FIELD, field,
                   "A hint cannot both play to win and allow for mistakes. Leave out \"to_win\" or "
                   "\"mistakes\"."));
}

static ow_status find_hint(const api_call *call, const game_description *description,
                           ow_hint_options options, ow_hint *hint) {
    api_screen screen;
    ow_status status =
        api_screen_in(call->request->lists, description->alphabet, &call->stop, &screen);
    if (status == OW_OK) {
        options.screen = screen.words;
        status = ow_hint_except(&description->variant, description->excluded, &options, &call->stop,
                                hint);
    }
    ow_dictionary_free(screen.own);
    return status;
}

bool handle_hint(api_call *call, const api_field *body) {
    static const char *const names[] = {VARIANT_FIELD_NAMES, "guess_from", "to_win"};
    api_field fields[COUNT_OF(names)];
    game_description description;
    ow_hint_options options = {0};
    ow_hint hint = {0};
    if (!read_object(call, body, names, COUNT_OF(names), fields) ||
        !read_variant(call, fields, &description) ||
        !read_guess_from(call, &fields[FIELD_GUESS_FROM], description.alphabet,
                         &options.guess_from) ||
        !read_to_win(call, &fields[FIELD_TO_WIN], &description.variant, &options.to_win) ||
        !succeeded(call, find_hint(call, &description, options, &hint))) {
        return false;
    }
    api_output *out = &call->out;
    put_integer(out, out->root, "count", hint.count);
    put_word(out, out->root, "guess", description.alphabet, &hint.guess);
    if (hint.guess.text[0] == '\0') {
        put_null(out, out->root, "if_even");
        put_null(out, out->root, "if_odd");
    } else {
        put_integer(out, out->root, "if_even", hint.if_even);
        put_integer(out, out->root, "if_odd", hint.if_odd);
    }
    return true;
}
