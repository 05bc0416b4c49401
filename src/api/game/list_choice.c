#include "api/game/list_choice.h"

#include <stdio.h>
#include <string.h>

static bool refuse_unknown(api_call *call, const api_field *field) {
    char names[sizeof call->problem.detail / 2] = "";
    size_t used = 0;
    size_t left_out = 0;
    FOR_EACH_LIST (list, call->request->lists) {
        if (left_out == 0 && used + strlen(list->name) + sizeof ", " <= sizeof names) {
            used += (size_t)snprintf(names + used, sizeof names - used, "%s%s",
                                     used > 0 ? ", " : "", list->name);
        } else {
            left_out++;
        }
    }
    char more[64] = "";
    if (left_out > 0) {
        snprintf(more, sizeof more, ", and %zu more at GET /dictionaries", left_out);
    }
    return REFUSE(call, PROBLEM_INVALID_FIELD, field,
                  "There is no word list \"%s\". The lists are: %s%s.",
                  api_excerpt_of(field->value->valuestring).text, names, more);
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
