#include "api/spelling/spell.h"
#include "fuzz/game_request.h"

#include <string.h>

/* Where every word can be tried, the count must be right. */
static void check_count(const game_request *game, double count) {
    double found = 0;
    for (size_t i = 0; i < game->candidate_count; i++) {
        found += is_match(game, &game->candidates[i]);
    }
    REQUIRE(count >= 0 && (!game->searchable || found == count));
}

static double checked_count(const cJSON *request, const cJSON *reply, game_request *game) {
    read_game_request(request, game);
    check_count(game, number_at(reply, "count"));
    return number_at(reply, "count");
}

static size_t guess_at(const cJSON *request, const char *pointer) {
    const bool odd = strncmp(pointer, "/odd/", strlen("/odd/")) == 0;
    REQUIRE(odd || strncmp(pointer, "/even/", strlen("/even/")) == 0);
    const size_t index = strtoul(strrchr(pointer, '/') + 1, NULL, 10);
    REQUIRE(index < (size_t)cJSON_GetArraySize(member(request, odd ? "odd" : "even")));
    return index + (odd ? (size_t)cJSON_GetArraySize(member(request, "even")) : 0);
}

static void check_wrong(const cJSON *request, const game_request *game, const ow_word *word,
                        const cJSON *pointers) {
    REQUIRE(cJSON_IsArray(pointers));
    const cJSON *pointer = pointers->child;
    for (size_t i = 0; i < game->made.game.guess_count; i++) {
        const ow_guess *guess = &game->made.guesses[i];
        if (answer_to(guess->word.text, word->text) != guess->answer) {
            REQUIRE(pointer != NULL && guess_at(request, pointer->valuestring) == i);
            pointer = pointer->next;
        }
    }
    REQUIRE(pointer == NULL);
}

static void check_letters(const game_request *game, const cJSON *positions) {
    REQUIRE((size_t)cJSON_GetArraySize(positions) == game->made.game.length);
    bool seen[OW_MAX_LENGTH][OW_MAX_ALPHABET] = {{false}};
    for (size_t i = 0; i < game->candidate_count; i++) {
        const ow_word *word = &game->candidates[i];
        const size_t length = is_match(game, word) ? game->made.game.length : 0;
        for (size_t at = 0; at < length; at++) {
            seen[at][word->text[at] - 'A'] = true;
        }
    }
    for (size_t at = 0; game->searchable && at < game->made.game.length; at++) {
        char letters[OW_MAX_ALPHABET + 1] = "";
        for (size_t number = 0; number < OW_MAX_ALPHABET; number++) {
            if (seen[at][number]) {
                letters[strlen(letters)] = letter_numbered(number);
            }
        }
        alphabet_text room;
        REQUIRE(strcmp(write_letters(&game->alphabet, letters, &room),
                       cJSON_GetArrayItem(positions, (int)at)->valuestring) == 0);
    }
}

static void check_page_size(const cJSON *request, const cJSON *reply) {
    const cJSON *words = member(reply, "words");
    const int listed = cJSON_GetArraySize(words);
    const double count = number_at(reply, "count");
    const double limit =
        cJSON_IsNumber(member(request, "limit")) ? number_at(request, "limit") : 100;
    const bool more = cJSON_IsString(member(reply, "next"));
    REQUIRE(listed <= limit && listed <= count);
    REQUIRE(!more ||
            (listed == limit &&
             cJSON_Compare(member(reply, "next"), cJSON_GetArrayItem(words, listed - 1), true)));
    if (!cJSON_IsString(member(request, "after"))) {
        REQUIRE(listed == limit || listed == count);
        REQUIRE(more == (listed > 0 && listed < count));
    }
}

void check_words(const cJSON *request, const cJSON *reply) {
    game_request game;
    checked_count(request, reply, &game);
    check_page_size(request, reply);
    REQUIRE(cJSON_IsArray(member(reply, "wrong")) == (game.mistakes > 0));
    const cJSON *wrong = game.mistakes > 0 ? member(reply, "wrong")->child : NULL;

    const cJSON *after = member(request, "after");
    ow_word last = cJSON_IsString(after) ? typed_word(&game.alphabet, after) : (ow_word){""};
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, member(reply, "words")) {
        const ow_word word = replied_word(&game.alphabet, item);
        REQUIRE(strcmp(last.text, word.text) < 0 && is_match(&game, &word));
        last = word;
        if (game.mistakes > 0) {
            check_wrong(request, &game, &word, wrong);
            wrong = wrong->next;
        }
    }
    REQUIRE(wrong == NULL);
    REQUIRE(cJSON_IsArray(member(reply, "letters")) == cJSON_IsTrue(member(request, "letters")));
    if (cJSON_IsTrue(member(request, "letters"))) {
        check_letters(&game, member(reply, "letters"));
    }
}

void check_hint(const cJSON *request, const cJSON *reply) {
    game_request game;
    const double count = checked_count(request, reply, &game);
    const api_list *guess_from = chosen_list(member(request, "guess_from"));
    const bool to_win = cJSON_IsTrue(member(request, "to_win"));
    if (cJSON_IsNull(member(reply, "guess"))) {
        REQUIRE(!to_win || count != 1);
        /* With two letters, some words give the same answers to every guess. */
        REQUIRE(count < 2 || guess_from != NULL || game.alphabet.numbered.size == 2);
        REQUIRE(cJSON_IsNull(member(reply, "if_even")) && cJSON_IsNull(member(reply, "if_odd")));
        return;
    }
    const ow_word guess = replied_word(&game.alphabet, member(reply, "guess"));
    const double if_even = number_at(reply, "if_even");
    const double if_odd = number_at(reply, "if_odd");
    const bool wins =
        to_win && is_match(&game, &guess) && (game.list == NULL || is_listed(game.list, &guess));
    REQUIRE(strlen(guess.text) == game.made.game.length);
    REQUIRE(guess_from == NULL || is_listed(guess_from, &guess) || (wins && count == 1));
    REQUIRE(wins || (count >= 2 && if_even > 0 && if_odd > 0));
    REQUIRE(game.mistakes > 0 || count > 0x1p52 || if_even + if_odd + wins == count);
    if (wins) {
        game.excluded[game.excluded_count++] = guess;
    }
    if (game.made.game.guess_count < OW_MAX_GUESSES) {
        add_guess(&game.made, guess, OW_EVEN);
        check_count(&game, if_even);
        flip_answer(&game.made, game.made.game.guess_count - 1);
        check_count(&game, if_odd);
    }
}

static void check_flip(game_request *game, size_t guess, const cJSON *flip) {
    flip_answer(&game->made, guess);
    REQUIRE(number_at(flip, "count") > 0);
    check_count(game, number_at(flip, "count"));
    const ow_word first = replied_word(&game->alphabet, member(flip, "word"));
    REQUIRE(is_match(game, &first));
    for (size_t i = 0; i < game->candidate_count; i++) {
        const ow_word *word = &game->candidates[i];
        REQUIRE(strcmp(word->text, first.text) >= 0 || !is_match(game, word));
    }
    flip_answer(&game->made, guess);
}

void check_explanation(const cJSON *request, const cJSON *reply) {
    game_request game;
    const double count = checked_count(request, reply, &game);
    const bool wanted = !cJSON_IsFalse(member(request, "conflict"));
    game_request conflict = game;
    conflict.made.game.guesses = conflict.made.guesses;
    conflict.made.game.guess_count = 0;
    bool in_conflict[OW_MAX_GUESSES] = {false};
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, member(reply, "conflict")) {
        const size_t guess = guess_at(request, item->valuestring);
        REQUIRE(wanted && count == 0 && !in_conflict[guess]);
        in_conflict[guess] = true;
        add_guess(&conflict.made, game.made.guesses[guess].word, game.made.guesses[guess].answer);
    }
    if (wanted && count == 0) {
        check_count(&conflict, 0);
    }
    cJSON_ArrayForEach (item, member(reply, "flips")) {
        /* Reversing an answer outside the conflict would leave the conflict standing. */
        const size_t guess = guess_at(request, text_at(item, "pointer"));
        REQUIRE(count == 0 && (in_conflict[guess] || !wanted));
        check_flip(&game, guess, item);
    }
}

void check_verdict(const cJSON *request, const cJSON *reply) {
    game_request game;
    read_game_request(request, &game);
    const ow_word secret = typed_word(&game.alphabet, member(request, "secret"));
    const ow_word guess = typed_word(&game.alphabet, member(request, "guess"));
    REQUIRE(strlen(guess.text) == strlen(secret.text));
    REQUIRE(strcmp(replied_word(&game.alphabet, member(reply, "guess")).text, guess.text) == 0);
    const bool odd = answer_to(guess.text, secret.text) == OW_ODD;
    REQUIRE(strcmp(text_at(reply, "answer"), odd ? "odd" : "even") == 0);
    REQUIRE(cJSON_IsTrue(member(reply, "won")) == (strcmp(guess.text, secret.text) == 0));
    const cJSON *is_word = member(reply, "is_word");
    REQUIRE(game.list != NULL ? cJSON_IsTrue(is_word) == is_listed(game.list, &guess)
                              : cJSON_IsNull(is_word));
}
