/* POST /puzzles/war-of-the-words */
#include "api/handlers.h"
#include "api/json/field.h"

#include <oddword/puzzles.h>

#include <string.h>

static bool read_turn(api_call *call, const api_field *field, ow_war_word *word) {
    if (!read_word(call, field, SPELLING_LENIENT, OW_WAR_LENGTH, word->text)) {
        return false;
    }
    return strspn(word->text, OW_WAR_LETTERS) == OW_WAR_LENGTH ||
           REFUSE(call, PROBLEM_INVALID_WORD, field,
                  "\"%s\" is not a word of this game. Send %d letters from A to J.", word->text,
                  OW_WAR_LENGTH);
}

bool handle_war_of_the_words(api_call *call, const api_field *body) {
    static const char *const names[] = {"turns"};
    api_field game;
    size_t turn_count = 0;
    if (!read_object(call, body, names, COUNT_OF(names), &game) ||
        !read_array(call, &game, 0, OW_WAR_MAX_TURNS, &turn_count)) {
        return false;
    }
    ow_war_word turns[OW_WAR_MAX_TURNS];
    FOR_EACH_ITEM (item, &game) {
        if (!read_turn(call, &item, &turns[item.index])) {
            return false;
        }
    }
    if (turn_count % 2 != 0) {
        return REFUSE(call, PROBLEM_INVALID_FIELD, &game,
                      "/turns has an odd number of words, so it is the robot's turn. Add its reply "
                      "to your last word.");
    }
    ow_war_word word;
    if (!succeeded(call, ow_war_of_the_words(turns, turn_count, &word))) {
        return false;
    }
    put_string(&call->out, call->out.root, "word", word.text);
    return true;
}
