/* Checks of a 200 against its request, written from the rules and not from the solvers. */
#ifndef ODDWORD_TESTS_FUZZ_ANSWERS_H
#define ODDWORD_TESTS_FUZZ_ANSWERS_H

#include "base/text.h"
#include "support/contract.h"

#include <stdio.h>
#include <stdlib.h>

/* Unlike assert, it is there in every build. */
#define REQUIRE(condition)                                                                         \
    ((condition)                                                                                   \
         ? (void)0                                                                                 \
         : (fprintf(stderr, "%s:%d: broken: %s\n", __FILE__, __LINE__, #condition), abort()))

/* Copies the letters of a string in upper case, and drops the rest. Returns their number. */
static inline size_t letters_of(const cJSON *string, char *letters, size_t room) {
    size_t length = 0;
    for (const char *at = string->valuestring; *at != '\0'; at++) {
        if (is_letter(*at)) {
            REQUIRE(length + 1 < room);
            letters[length++] = upper_case(*at);
        }
    }
    letters[length] = '\0';
    return length;
}

void check_words(const cJSON *request, const cJSON *reply);
void check_hint(const cJSON *request, const cJSON *reply);
void check_explanation(const cJSON *request, const cJSON *reply);
void check_verdict(const cJSON *request, const cJSON *reply);
void check_steps(const cJSON *request, const cJSON *reply);
void check_secret(const cJSON *request, const cJSON *reply);
void check_riddle(const cJSON *request, const cJSON *reply);

/* An empty `letters` stands for A-Z. */
void check_word_file(const char *letters, text_span text);

void check_freecell(const cJSON *request, const cJSON *reply);
void check_killers(const cJSON *request, const cJSON *reply);
void check_score(const cJSON *request, const cJSON *reply);
void check_grid(const cJSON *request, const cJSON *reply);
void check_posts(const cJSON *request, const cJSON *reply);
void check_sheep(const cJSON *request, const cJSON *reply);
void check_war_word(const cJSON *request, const cJSON *reply);

#endif
