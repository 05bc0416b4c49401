/* POST /secret: a word for somebody else to guess. */
#include "api/game/words.h"
#include "api/handlers.h"
#include "api/setting/deal.h"

bool handle_secret(api_call *call, const api_field *body) {
    static const char *const names[] = {DEAL_FIELD_NAMES};
    api_field fields[COUNT_OF(names)];
    ow_deal deal;
    const api_list *list = NULL;
    ow_word secret;
    if (!read_object(call, body, names, COUNT_OF(names), fields) ||
        !read_deal(call, fields, 1, OW_MAX_LENGTH, &deal, &list) ||
        !succeeded(call, ow_deal_secret(&deal, &call->stop, &secret))) {
        return false;
    }
    if (secret.text[0] == '\0') {
        return REFUSE(call, PROBLEM_INVALID_FIELD, &fields[FIELD_LENGTH],
                      "The list \"%s\" has no word of %zu letters to draw. Choose another length "
                      "or list: GET /dictionaries gives their sizes.",
                      api_excerpt_of(list->name).text, deal.draw.length);
    }
    put_word(&call->out, call->out.root, "word", &list->alphabet, &secret);
    return true;
}
