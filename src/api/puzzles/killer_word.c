/* POST /puzzles/killer-word */
#include "api/handlers.h"
#include "api/json/field.h"
#include "base/text.h"

#include <oddword/game.h>
#include <oddword/puzzles.h>

#include <string.h>

enum { FIELD_WORDS, FIELD_ORDERS };

/* Too large for a worker's stack. */
typedef struct {
    const char *words[OW_HANGMAN_MAX_WORDS];
    const char *orders[OW_HANGMAN_MAX_ORDERS];
    char word_texts[OW_HANGMAN_MAX_WORDS][OW_HANGMAN_MAX_LENGTH + 1];
    char order_texts[OW_HANGMAN_MAX_ORDERS][OW_LETTERS + 1];
} hangman_texts;

static bool read_words(api_call *call, const api_field *list, hangman_texts *texts) {
    FOR_EACH_ITEM (item, list) {
        char *word = texts->word_texts[item.index];
        if (!read_word(call, &item, SPELLING_LENIENT, OW_HANGMAN_MAX_LENGTH, word)) {
            return false;
        }
        /* The reply repeats the client's letter case. */
        const char *given = item.value->valuestring;
        const text_span letters = owi_trim((text_span){given, strlen(given)});
        texts->words[item.index] = memcpy(word, letters.bytes, letters.size);
    }
    return true;
}

static bool read_orders(api_call *call, const api_field *list, hangman_texts *texts) {
    FOR_EACH_ITEM (item, list) {
        char *order = texts->order_texts[item.index];
        if (!read_word(call, &item, SPELLING_LENIENT, OW_LETTERS, order)) {
            return false;
        }
        for (int letter = 'A'; letter <= 'Z'; letter++) {
            if (strchr(order, letter) == NULL) {
                return REFUSE(call, PROBLEM_INVALID_FIELD, &item,
                              "%s lacks the letter %c. An order has each of the %d letters once.",
                              pointer_to(&item).text, letter, OW_LETTERS);
            }
        }
        texts->orders[item.index] = order;
    }
    return true;
}

static bool answer(api_call *call, const api_field *list, const ow_hangman *hangman) {
    ow_killer killers[OW_HANGMAN_MAX_ORDERS];
    size_t repeat = 0;
    const ow_status status = ow_killer_word(hangman, &call->stop, killers, &repeat);
    if (repeat != 0) {
        return REFUSE(call, PROBLEM_INVALID_FIELD, &(api_field){.parent = list, .index = repeat},
                      "\"%s\" is already in the list, whatever its case. Send each word once.",
                      hangman->words[repeat]);
    }
    if (!succeeded(call, status)) {
        return false;
    }
    api_output *out = &call->out;
    cJSON *results = put_array(out, out->root, "results");
    for (size_t order = 0; order < hangman->order_count; order++) {
        cJSON *result = put_object(out, results, NULL);
        put_string(out, result, "word", hangman->words[killers[order].word]);
        put_integer(out, result, "misses", (uint64_t)killers[order].misses);
    }
    return true;
}

bool handle_killer_word(api_call *call, const api_field *body) {
    static const char *const names[] = {"words", "orders"};
    api_field fields[COUNT_OF(names)];
    const api_field *words = &fields[FIELD_WORDS];
    const api_field *orders = &fields[FIELD_ORDERS];
    size_t word_count = 0;
    size_t order_count = 0;
    if (!read_object(call, body, names, COUNT_OF(names), fields) ||
        !read_array(call, words, 1, OW_HANGMAN_MAX_WORDS, &word_count) ||
        !read_array(call, orders, 1, OW_HANGMAN_MAX_ORDERS, &order_count)) {
        return false;
    }
    hangman_texts *texts = malloc(sizeof *texts);
    if (texts == NULL) {
        return succeeded(call, OW_NO_MEMORY);
    }
    const ow_hangman hangman = {texts->words, word_count, texts->orders, order_count};
    const bool answered = read_words(call, words, texts) && read_orders(call, orders, texts) &&
                          answer(call, words, &hangman);
    free(texts);
    return answered;
}
