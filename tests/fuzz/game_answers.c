#include "fuzz/answers.h"
#include "support/games.h"

#include <string.h>

/* Up to this length, a count is checked by trying every word. */
enum { MAX_SEARCHED_LENGTH = 2 };

/* Each reads a part of a request that the service has accepted. */
static void read_pattern(const char *at, ow_game *game) {
    const uint32_t all = (UINT32_C(1) << OW_LETTERS) - 1;
    size_t cell = 0;
    for (; *at != '\0'; at++) {
        if (!is_letter(*at) && strchr("[.?_", *at) == NULL) {
            continue;
        }
        const size_t size = *at == '[' ? strcspn(at, "]") + 1 : 1;
        uint32_t named = 0;
        for (size_t i = 0; i < size; i++) {
            named |= is_letter(at[i]) ? UINT32_C(1) << (upper_case(at[i]) - 'A') : 0;
        }
        REQUIRE(cell < OW_MAX_LENGTH);
        game->excluded[cell++] = named == 0 || (size > 1 && at[1] == '^') ? named : all & ~named;
        game->length = cell;
        at += size - 1;
    }
}

static void read_game(const cJSON *request, made_game *made) {
    *made = (made_game){.game = {.guesses = made->guesses}};
    read_pattern(text_at(request, "pattern"), &made->game);
    if (cJSON_IsNumber(member(request, "length"))) {
        made->game.length = (size_t)number_at(request, "length");
    }
    for (ow_answer answer = OW_EVEN; answer <= OW_ODD; answer++) {
        const cJSON *item = NULL;
        cJSON_ArrayForEach (item, member(request, answer == OW_EVEN ? "even" : "odd")) {
            ow_word guess = {{0}};
            made->game.length = letters_of(item, guess.text, sizeof guess.text);
            REQUIRE(made->game.guess_count < OW_MAX_GUESSES);
            add_guess(made, guess, answer);
        }
    }
}

/* Counts the matches that give an odd answer to `guess`, or all of them if that is NULL. */
static void check_count(const cJSON *request, const ow_game *game, const char *guess,
                        double count) {
    if (game->length > MAX_SEARCHED_LENGTH || cJSON_IsTrue(member(request, "dictionary"))) {
        return;
    }
    int found = 0;
    for (int i = 0; i < (game->length == 1 ? OW_LETTERS : OW_LETTERS * OW_LETTERS); i++) {
        char word[] = {(char)('A' + i % OW_LETTERS), (char)('A' + i / OW_LETTERS), '\0'};
        word[game->length] = '\0';
        found += is_match_of(game, word) && (guess == NULL || answer_to(guess, word) == OW_ODD);
    }
    REQUIRE(found == count);
}

static double checked_count(const cJSON *request, const cJSON *reply, made_game *made) {
    read_game(request, made);
    const double count = number_at(reply, "count");
    REQUIRE(count >= 0);
    check_count(request, &made->game, NULL, count);
    return count;
}

void check_words(const cJSON *request, const cJSON *reply) {
    made_game made;
    const double count = checked_count(request, reply, &made);
    ow_word after = {{0}};
    if (cJSON_IsString(member(request, "after"))) {
        letters_of(member(request, "after"), after.text, sizeof after.text);
    }
    const char *last = after.text;
    const cJSON *word = NULL;
    cJSON_ArrayForEach (word, member(reply, "words")) {
        REQUIRE(strlen(word->valuestring) == made.game.length);
        REQUIRE(strcmp(last, word->valuestring) < 0 && is_match_of(&made.game, word->valuestring));
        last = word->valuestring;
    }

    const double listed = cJSON_GetArraySize(member(reply, "words"));
    const double limit =
        cJSON_IsNumber(member(request, "limit")) ? number_at(request, "limit") : 100;
    const bool more = cJSON_IsString(member(reply, "next"));
    REQUIRE(listed <= limit && listed <= count);
    REQUIRE(!more || (listed == limit && strcmp(text_at(reply, "next"), last) == 0));
    if (after.text[0] == '\0') {
        REQUIRE(listed == limit || listed == count);
        REQUIRE(more == (listed > 0 && listed < count));
    }
}

void check_hint(const cJSON *request, const cJSON *reply) {
    made_game made;
    const double count = checked_count(request, reply, &made);
    REQUIRE(cJSON_IsNull(member(reply, "guess")) == (count < 2));
    if (count >= 2) {
        const double if_even = number_at(reply, "if_even");
        const double if_odd = number_at(reply, "if_odd");
        REQUIRE(strlen(text_at(reply, "guess")) == made.game.length);
        REQUIRE(if_even > 0 && if_odd > 0 && (count > 0x1p52 || if_even + if_odd == count));
        check_count(request, &made.game, text_at(reply, "guess"), if_odd);
    }
}

static size_t guess_at(const cJSON *request, const char *pointer) {
    const bool odd = strncmp(pointer, "/odd/", strlen("/odd/")) == 0;
    REQUIRE(odd || strncmp(pointer, "/even/", strlen("/even/")) == 0);
    const size_t index = strtoul(strrchr(pointer, '/') + 1, NULL, 10);
    REQUIRE(index < (size_t)cJSON_GetArraySize(member(request, odd ? "odd" : "even")));
    return index + (odd ? (size_t)cJSON_GetArraySize(member(request, "even")) : 0);
}

void check_explanation(const cJSON *request, const cJSON *reply) {
    made_game made;
    const double count = checked_count(request, reply, &made);
    made_game conflict = {.game = made.game};
    conflict.game.guesses = conflict.guesses;
    conflict.game.guess_count = 0;
    bool in_conflict[OW_MAX_GUESSES] = {false};
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, member(reply, "conflict")) {
        const size_t guess = guess_at(request, item->valuestring);
        REQUIRE(count == 0 && !in_conflict[guess]);
        in_conflict[guess] = true;
        add_guess(&conflict, made.guesses[guess].word, made.guesses[guess].answer);
    }
    if (count == 0) {
        check_count(request, &conflict.game, NULL, 0);
    }
    cJSON_ArrayForEach (item, member(reply, "flips")) {
        /* Reversing an answer outside the conflict would leave the conflict standing. */
        const size_t guess = guess_at(request, text_at(item, "pointer"));
        REQUIRE(in_conflict[guess] && number_at(item, "count") > 0);
        flip_answer(&made, guess);
        check_count(request, &made.game, NULL, number_at(item, "count"));
        flip_answer(&made, guess);
    }
}
