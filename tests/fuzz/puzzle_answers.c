#include "base/common.h"
#include "fuzz/answers.h"

#include <string.h>

static int int_at(const cJSON *object, const char *key) {
    return (int)number_at(object, key);
}

static int size_at(const cJSON *object, const char *key) {
    return cJSON_GetArraySize(member(object, key));
}

void check_freecell(const cJSON *request, const cJSON *reply) {
    const int today = int_at(request, "percent_today");
    const int overall = int_at(request, "percent_overall");
    REQUIRE(cJSON_IsBool(member(reply, "possible")));
    if (number_at(request, "max_games_today") >= 100) {
        REQUIRE(cJSON_IsTrue(member(reply, "possible")) ==
                (overall % 100 != 0 || today == overall));
    }
}

void check_killers(const cJSON *request, const cJSON *reply) {
    REQUIRE(size_at(reply, "results") == size_at(request, "orders"));
    const cJSON *result = NULL;
    cJSON_ArrayForEach (result, member(reply, "results")) {
        bool listed = false;
        const cJSON *word = NULL;
        cJSON_ArrayForEach (word, member(request, "words")) {
            listed |= strstr(word->valuestring, text_at(result, "word")) != NULL;
        }
        /* Each miss rules out another word. */
        REQUIRE(listed && *text_at(result, "word") != '\0');
        REQUIRE(int_at(result, "misses") < MIN(size_at(request, "words"), 26));
    }
}

void check_score(const cJSON *request, const cJSON *reply) {
    int total = 0;
    const cJSON *card = NULL;
    cJSON_ArrayForEach (card, member(request, "hand")) {
        REQUIRE(int_at(reply, "score") >= int_at(card, "score"));
        total += int_at(card, "score");
    }
    cJSON_ArrayForEach (card, member(request, "deck")) {
        total += int_at(card, "score");
    }
    REQUIRE(int_at(reply, "score") <= total);
}

void check_grid(const cJSON *request, const cJSON *reply) {
    const int rows = int_at(request, "rows");
    const int columns = int_at(request, "columns");
    const bool possible = int_at(request, "escapes") != rows * columns - 1;
    REQUIRE(cJSON_IsTrue(member(reply, "possible")) == possible);
    REQUIRE(size_at(reply, "grid") == (possible ? rows : 0));
    const cJSON *row = NULL;
    cJSON_ArrayForEach (row, member(reply, "grid")) {
        REQUIRE(strspn(row->valuestring, "NSEW") == (size_t)columns &&
                row->valuestring[columns] == '\0');
    }
}

void check_posts(const cJSON *request, const cJSON *reply) {
    REQUIRE(int_at(reply, "posts") == size_at(reply, "positions"));
    const cJSON *post = member(reply, "positions")->child;
    bool rose = false;
    bool fell = false;
    int mark = 1;
    for (const cJSON *at = member(request, "heights")->child; at->next != NULL; at = at->next) {
        rose |= at->next->valueint > at->valueint;
        fell |= at->next->valueint < at->valueint;
        if (post != NULL && post->valueint == mark++) {
            REQUIRE(rose && fell);
            rose = fell = false;
            post = post->next;
        }
    }
    REQUIRE(post == NULL && rose && fell);
}

void check_sheep(const cJSON *request, const cJSON *reply) {
    const int distance = abs(int_at(request, "x")) + abs(int_at(request, "y"));
    const double moves = number_at(reply, "expected_moves");
    REQUIRE(moves >= distance && moves <= 3 * distance);
}

void check_war_word(const cJSON *request, const cJSON *reply) {
    bool known = size_at(request, "turns") == 0;
    const cJSON *turn = NULL;
    cJSON_ArrayForEach (turn, member(request, "turns")) {
        char word[sizeof "AAAAA"];
        letters_of(turn, word, sizeof word);
        known |= strcmp(word, text_at(reply, "word")) == 0;
    }
    REQUIRE(known && strspn(text_at(reply, "word"), "ABCDEFGHIJ") == 5);
}
