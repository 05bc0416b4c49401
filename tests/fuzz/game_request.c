#include "fuzz/game_request.h"

#include "api/spelling/spell.h"

#include <oddword/variant.h>

#include <string.h>

static text_span trimmed(const char *text) {
    return owi_trim((text_span){text, strlen(text)});
}

ow_word typed_word(const api_alphabet *alphabet, const cJSON *string) {
    REQUIRE(cJSON_IsString(string));
    const spelled_word spelled = spell_word(alphabet, NULL, trimmed(string->valuestring));
    REQUIRE(spelled.rest.size == 0 && spelled.length > 0 && spelled.length <= OW_MAX_LENGTH);
    return spelled.word;
}

ow_word replied_word(const api_alphabet *alphabet, const cJSON *string) {
    const ow_word word = typed_word(alphabet, string);
    alphabet_text room;
    REQUIRE(strcmp(write_letters(alphabet, word.text, &room), string->valuestring) == 0);
    return word;
}

const api_list *chosen_list(const cJSON *choice) {
    if (cJSON_IsString(choice)) {
        return api_find_list(sample_lists(), choice->valuestring);
    }
    return cJSON_IsTrue(choice) ? sample_lists()->standard : NULL;
}

static size_t list_words(const api_list *list, size_t length, ow_word words[OW_MAX_PAGE]) {
    const ow_variant all = {.game = {.length = length, .dictionary = list->dictionary}};
    const ow_page page = {.limit = OW_MAX_PAGE, .words = words};
    ow_matches matches;
    REQUIRE(ow_variant_matches(&all, &page, NULL, &matches) == OW_OK && !matches.more);
    return matches.listed;
}

bool is_listed(const api_list *list, const ow_word *word) {
    ow_word words[OW_MAX_PAGE];
    const size_t count = list_words(list, strlen(word->text), words);
    size_t at = 0;
    while (at < count && strcmp(words[at].text, word->text) != 0) {
        at++;
    }
    return at < count;
}

static void add_cell(ow_game *game, uint32_t excluded) {
    REQUIRE(game->length < OW_MAX_LENGTH);
    game->excluded[game->length++] = excluded;
}

static void read_pattern(text_span text, const api_alphabet *alphabet, ow_game *game) {
    bool in_set = false;
    bool negated = false;
    uint32_t named = 0;
    while (text.size > 0) {
        const character next = first_character(text);
        text = without_first(text, next.text.size);
        char letters[MAX_EXPANSION];
        const size_t count = spell_character(alphabet, next, letters);
        if (next.code == '[') {
            in_set = true;
            negated = false;
            named = 0;
        } else if (next.code == '^') {
            negated = true;
        } else if (next.code == ']') {
            in_set = false;
            add_cell(game, negated ? named : ~named);
        } else if (in_set) {
            REQUIRE(count == 1);
            named |= UINT32_C(1) << (letters[0] - 'A');
        } else if (count == 0) {
            REQUIRE(next.code == '.' || next.code == '?' || next.code == '_');
            add_cell(game, 0);
        } else {
            for (size_t i = 0; i < count; i++) {
                add_cell(game, ~(UINT32_C(1) << (letters[i] - 'A')));
            }
        }
    }
}

static void find_candidates(game_request *game) {
    const size_t length = game->made.game.length;
    const size_t letters = game->alphabet.numbered.size;
    if (length == 0) { /* /answer describes no game */
        return;
    }
    if (game->list != NULL) {
        game->searchable = true;
        game->candidate_count = list_words(game->list, length, game->candidates);
        return;
    }
    size_t count = 1;
    for (size_t at = 0; at < length; at++) {
        count *= letters;
    }
    game->searchable = count <= MAX_CANDIDATES;
    game->candidate_count = game->searchable ? count : 0;
    for (size_t i = 0; i < game->candidate_count; i++) {
        for (size_t at = length, rest = i; at-- > 0; rest /= letters) {
            game->candidates[i].text[at] = letter_numbered(rest % letters);
        }
    }
}

void read_game_request(const cJSON *request, game_request *game) {
    *game = (game_request){.list = chosen_list(member(request, "dictionary"))};
    game->alphabet = game->list != NULL ? game->list->alphabet : *alphabet_a_to_z();
    if (cJSON_IsString(member(request, "alphabet"))) {
        REQUIRE(alphabet_parse(trimmed(text_at(request, "alphabet")), &game->alphabet,
                               &(alphabet_fault){""}));
    }
    if (cJSON_IsNumber(member(request, "mistakes"))) {
        game->mistakes = (size_t)number_at(request, "mistakes");
    }
    ow_game *rules = &game->made.game;
    rules->guesses = game->made.guesses;
    read_pattern(trimmed(text_at(request, "pattern")), &game->alphabet, rules);
    if (cJSON_IsNumber(member(request, "length"))) {
        rules->length = (size_t)number_at(request, "length");
    }
    for (ow_answer answer = OW_EVEN; answer <= OW_ODD; answer++) {
        const cJSON *item = NULL;
        cJSON_ArrayForEach (item, member(request, answer == OW_EVEN ? "even" : "odd")) {
            const ow_word guess = typed_word(&game->alphabet, item);
            rules->length = strlen(guess.text);
            REQUIRE(rules->guess_count < OW_MAX_GUESSES);
            add_guess(&game->made, guess, answer);
            if (cJSON_IsTrue(member(request, "to_win"))) {
                game->excluded[game->excluded_count++] = guess;
            }
        }
    }
    const cJSON *word = NULL;
    cJSON_ArrayForEach (word, member(request, "exclude")) {
        game->excluded[game->excluded_count++] = typed_word(&game->alphabet, word);
    }
    find_candidates(game);
}

bool is_match(const game_request *game, const ow_word *word) {
    for (size_t i = 0; i < game->excluded_count; i++) {
        if (strcmp(word->text, game->excluded[i].text) == 0) {
            return false;
        }
    }
    ow_game pattern = game->made.game;
    pattern.guess_count = 0;
    size_t wrong = 0;
    for (size_t i = 0; i < game->made.game.guess_count; i++) {
        const ow_guess *guess = &game->made.guesses[i];
        wrong += answer_to(guess->word.text, word->text) != guess->answer;
    }
    return strlen(word->text) == pattern.length && is_match_of(&pattern, word->text) &&
           wrong <= game->mistakes;
}
