#include "api/game/list_choice.h"

#include <string.h>

static bool refuse_unknown(api_call *call, const api_field *field) {
    enum { ROOM_FOR_NAMES = 512 };
    note_problem(call, PROBLEM_INVALID_FIELD, field, "There is no word list \"%s\". The lists are:",
                 api_excerpt_of(field->value->valuestring).text);
    size_t used = 0;
    size_t left_out = 0;
    FOR_EACH_LIST (list, call->request->lists) {
        const bool first = used == 0;
        used += strlen(list->name) + strlen(", ");
        if (used <= ROOM_FOR_NAMES) {
            add_to_detail(call, "%s %s", first ? "" : ",", list->name);
        } else {
            left_out++;
        }
    }
    if (left_out > 0) {
        add_to_detail(call, ", and %zu more at GET /dictionaries", left_out);
    }
    add_to_detail(call, ".");
    return false;
}

static cJSON_bool is_choice(const cJSON *value) {
    return cJSON_IsBool(value) || cJSON_IsString(value);
}

bool read_list_choice(api_call *call, const api_field *field, const api_list **list) {
    const api_lists *lists = call->request->lists;
    if (field->value == NULL) {
        return true;
    }
    if (!expect_type(call, field, is_choice, "a word list's name, true or false")) {
        return false;
    }
    if (cJSON_IsBool(field->value)) {
        *list = cJSON_IsTrue(field->value) ? lists->standard : NULL;
        return true;
    }
    *list = api_find_list(lists, field->value->valuestring);
    return *list != NULL || refuse_unknown(call, field);
}
