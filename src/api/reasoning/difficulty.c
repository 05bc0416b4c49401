#include "api/reasoning/difficulty.h"

#include <string.h>

bool read_difficulty(api_call *call, const api_field *field, ow_difficulty *difficulty) {
    const char *name = NULL;
    *difficulty = OW_UNGRADED;
    if (field->value == NULL) {
        return true;
    }
    if (!read_string(call, field, &name)) {
        return false;
    }
    for (*difficulty = OW_EASY; *difficulty <= OW_HARD; ++*difficulty) {
        if (strcmp(name, ow_difficulty_name(*difficulty)) == 0) {
            return true;
        }
    }
    return REFUSE(call, PROBLEM_INVALID_FIELD, field,
                  "There is no difficulty \"%s\". Send \"%s\", \"%s\" or \"%s\".",
                  api_excerpt_of(name).text, ow_difficulty_name(OW_EASY),
                  ow_difficulty_name(OW_MEDIUM), ow_difficulty_name(OW_HARD));
}

void put_difficulty(api_output *out, ow_difficulty difficulty) {
    if (difficulty == OW_UNGRADED) {
        put_null(out, out->root, "difficulty");
    } else {
        put_string(out, out->root, "difficulty", ow_difficulty_name(difficulty));
    }
}
