#include "game/words/dictionary.h"

#include "base/embedded.h"
#include "base/text.h"

#include <stdlib.h>

extern const owi_embedded_file owi_word_list[];

/* A word's length goes in the bits above its code, so that one sort orders by both. */
enum { LENGTH_SHIFT = LETTER_BITS * OW_MAX_LENGTH, WORD_WORK = 10 };

struct ow_dictionary {
    size_t end[OW_MAX_LENGTH + 1]; /* by length: where those words end */
    uint64_t words[];
};

/* Takes the next line off the text, without the spaces around it. */
static text_span take_line(text_span *text) {
    text_span line = {text->bytes, 0};
    while (line.size < text->size && line.bytes[line.size] != '\n' &&
           line.bytes[line.size] != '\r') {
        line.size++;
    }
    const size_t taken = MIN(line.size + 1, text->size);
    *text = (text_span){text->bytes + taken, text->size - taken};
    return owi_trim(line);
}

static bool is_usable(text_span line) {
    for (size_t i = 0; i < line.size; i++) {
        if (!is_letter(line.bytes[i])) {
            return false;
        }
    }
    return line.size <= OW_MAX_LENGTH;
}

/* Returns the number of words, repeats included, and stores them unless `words` is NULL. */
static size_t read_words(text_span text, uint64_t words[], size_t *skipped) {
    size_t count = 0;
    *skipped = 0;
    while (text.size > 0) {
        const text_span line = take_line(&text);
        if (!is_usable(line)) {
            ++*skipped;
        } else if (line.size > 0) {
            if (words != NULL) {
                words[count] =
                    (uint64_t)line.size << LENGTH_SHIFT | owi_encode(line.bytes, line.size);
            }
            count++;
        }
    }
    return count;
}

static int compare_words(const void *a, const void *b) {
    const uint64_t first = *(const uint64_t *)a;
    const uint64_t second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

static void sort_and_index(ow_dictionary *dictionary, size_t count) {
    uint64_t *words = dictionary->words;
    qsort(words, count, sizeof *words, compare_words);
    size_t distinct = 0;
    size_t next = 0;
    for (size_t length = 0; length <= OW_MAX_LENGTH; length++) {
        for (; next < count && words[next] >> LENGTH_SHIFT == length; next++) {
            if (distinct == 0 || words[distinct - 1] != words[next]) {
                words[distinct++] = words[next];
            }
        }
        dictionary->end[length] = distinct;
    }
}

ow_status ow_dictionary_parse(const char *text, size_t size, ow_dictionary **dictionary,
                              size_t *skipped) {
    size_t ignored = 0;
    skipped = skipped != NULL ? skipped : &ignored;
    const size_t count = read_words((text_span){text, size}, NULL, skipped);
    if (count == 0) {
        return OW_INVALID;
    }
    ow_dictionary *made = malloc(sizeof *made + count * sizeof made->words[0]);
    if (made == NULL) {
        return OW_NO_MEMORY;
    }
    sort_and_index(made, read_words((text_span){text, size}, made->words, skipped));
    *dictionary = made;
    return OW_OK;
}

ow_status ow_dictionary_embedded(ow_dictionary **dictionary) {
    return ow_dictionary_parse(owi_word_list->bytes, owi_word_list->size, dictionary, NULL);
}

size_t ow_dictionary_size(const ow_dictionary *dictionary) {
    return dictionary->end[OW_MAX_LENGTH];
}

void ow_dictionary_free(ow_dictionary *dictionary) {
    free(dictionary);
}

static bool is_match(const parity_system *system, word_code word) {
    guess_mask wrong = system->target;
    for (const position *at = system->positions; at < system->positions + system->length; at++) {
        if (!allows(at, word)) {
            return false;
        }
        wrong ^= class_in_word(at, word)->mask;
    }
    return wrong == 0;
}

ow_status owi_scan(const ow_dictionary *dictionary, const parity_system *system,
                   word_visitor *visit, void *context, work_meter *meter) {
    const size_t length = system->length;
    for (size_t i = dictionary->end[length - 1]; i < dictionary->end[length]; i++) {
        const word_code word = dictionary->words[i] ^ (uint64_t)length << LENGTH_SHIFT;
        if (is_match(system, word)) {
            visit(context, word);
        }
        if (!keep_working(meter, WORD_WORK)) {
            return OW_STOPPED;
        }
    }
    return OW_OK;
}
