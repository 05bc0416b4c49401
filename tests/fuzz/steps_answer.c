/* No step rules out a letter that some match has, and each is told in whole sentences. */
#include "api/spelling/spell.h"
#include "fuzz/game_request.h"

#include <string.h>

static uint32_t set_of(const api_alphabet *alphabet, const cJSON *string) {
    uint32_t set = 0;
    const char *rest = string->valuestring;
    for (size_t number = 0; number < alphabet->numbered.size; number++) {
        const letter_text *letter = &alphabet->capitals[number];
        if (strncmp(rest, letter->text, letter->size) == 0 &&
            first_character(span_of(rest)).text.size == letter->size) {
            set |= 1U << number;
            rest += letter->size;
        }
    }
    REQUIRE(*rest == '\0');
    return set;
}

static void check_texts(const cJSON *steps) {
    const cJSON *step = NULL;
    cJSON_ArrayForEach (step, steps) {
        const char *text = text_at(step, "text");
        REQUIRE(strlen(text) > 20 && text[strlen(text) - 1] == '.' && strstr(text, "  ") == NULL);
        check_texts(member(step, "steps"));
    }
}

void check_steps(const cJSON *request, const cJSON *reply) {
    static game_request game;
    read_game_request(request, &game);
    check_texts(member(reply, "steps"));
    const cJSON *letters = member(reply, "letters");
    REQUIRE((size_t)cJSON_GetArraySize(letters) == game.made.game.length);
    size_t at = 0;
    const cJSON *open = NULL;
    cJSON_ArrayForEach (open, letters) {
        const uint32_t set = set_of(&game.alphabet, open);
        for (size_t i = 0; game.searchable && i < game.candidate_count; i++) {
            const ow_word *word = &game.candidates[i];
            REQUIRE((set >> (word->text[at] - 'A') & 1) || !is_match(&game, word));
        }
        at++;
    }
}
