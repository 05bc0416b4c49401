#include "fuzz/game_request.h"

#include <oddword/setting.h>

#include <string.h>

static const api_list *list_of(const cJSON *request) {
    const api_list *chosen = chosen_list(member(request, "dictionary"));
    return chosen != NULL ? chosen : api_find_list(sample_lists(), "common");
}

static ow_word checked_word(const cJSON *request, const cJSON *string) {
    const ow_word word = replied_word(&list_of(request)->alphabet, string);
    REQUIRE((double)strlen(word.text) == number_at(request, "length"));
    return word;
}

void check_secret(const cJSON *request, const cJSON *reply) {
    const ow_word word = checked_word(request, member(reply, "word"));
    REQUIRE(is_listed(list_of(request), &word));
}

void check_riddle(const cJSON *request, const cJSON *reply) {
    const api_list *list = list_of(request);
    const ow_word solution = checked_word(request, member(reply, "solution"));
    const cJSON *secret = member(request, "secret");
    REQUIRE(cJSON_IsString(secret)
                ? strcmp(typed_word(&list->alphabet, secret).text, solution.text) == 0
                : is_listed(list, &solution));

    made_game made = {.game = {.length = strlen(solution.text), .guesses = made.guesses}};
    for (ow_answer answer = OW_EVEN; answer <= OW_ODD; answer++) {
        const cJSON *item = NULL;
        cJSON_ArrayForEach (item,
                            member(member(reply, "game"), answer == OW_EVEN ? "even" : "odd")) {
            const ow_word clue = checked_word(request, item);
            REQUIRE(made.game.guess_count < OW_MAX_CLUES);
            REQUIRE(is_listed(list, &clue) && strcmp(clue.text, solution.text) != 0);
            add_guess(&made, clue, answer);
        }
    }
    REQUIRE(is_match_of(&made.game, solution.text));

    const cJSON *asked = member(request, "difficulty");
    if (cJSON_IsString(asked)) {
        ow_reasoning reasoning;
        REQUIRE(ow_reason(&(ow_variant){made.game, list->alphabet.numbered}, NULL, &reasoning) ==
                OW_OK);
        REQUIRE(reasoning.difficulty != OW_UNGRADED &&
                strcmp(ow_difficulty_name(reasoning.difficulty), text_at(reply, "difficulty")) ==
                    0);
        for (ow_difficulty easier = OW_EASY; easier < reasoning.difficulty; easier++) {
            REQUIRE(strcmp(ow_difficulty_name(easier), asked->valuestring) != 0);
        }
        ow_reasoning_free(&reasoning);
    }

    /* Trying every string would be slow, so this tries those that differ in one letter. */
    for (size_t at = 0; at < made.game.length; at++) {
        ow_word other = solution;
        for (size_t number = 0; number < list->alphabet.numbered.size; number++) {
            other.text[at] = letter_numbered(number);
            REQUIRE(other.text[at] == solution.text[at] || !is_match_of(&made.game, other.text));
        }
    }
}
