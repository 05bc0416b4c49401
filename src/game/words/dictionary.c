/* Making a dictionary from text. */
#include "game/model/dictionary.h"

#include "base/common.h"
#include "base/embedded.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

extern const owi_embedded_file owi_word_list[];

/* While a dictionary is sorted, each word's length goes in the bits above its code. */
_Static_assert(OW_MAX_LENGTH < 1 << (64 - CODE_BITS), "a length fits above a code");

/* Takes the next word off the text, or an empty span for a line that has none. */
typedef text_span word_reader(text_span *text, const ow_alphabet *alphabet, size_t *skipped);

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

static text_span read_typed_word(text_span *text, const ow_alphabet *alphabet, size_t *skipped) {
    (void)alphabet;
    text_span line = take_line(text);
    size_t letters = 0;
    while (letters < line.size && is_letter(line.bytes[letters])) {
        letters++;
    }
    if (letters < line.size || letters > OW_MAX_LENGTH) {
        ++*skipped;
        line.size = 0;
    }
    return line;
}

static text_span read_exact_word(text_span *text, const ow_alphabet *alphabet, size_t *skipped) {
    text_span word = {text->bytes, 0};
    while (word.size < text->size && (size_t)(word.bytes[word.size] - 'A') < alphabet->size) {
        word.size++;
    }
    if (word.size == 0 || word.size > OW_MAX_LENGTH || word.size == text->size ||
        word.bytes[word.size] != '\n') {
        ++*skipped;
        return *text = (text_span){0};
    }
    *text = (text_span){text->bytes + word.size + 1, text->size - word.size - 1};
    return word;
}

/* Returns the number of words, repeats included, and stores them unless `words` is NULL. */
static size_t read_words(text_span text, word_reader *read, const ow_alphabet *alphabet,
                         uint64_t words[], size_t *skipped) {
    size_t count = 0;
    *skipped = 0;
    while (text.size > 0) {
        const text_span word = read(&text, alphabet, skipped);
        if (word.size > 0 && words != NULL) {
            words[count] = (uint64_t)word.size << CODE_BITS | owi_encode(word.bytes, word.size);
        }
        count += word.size > 0;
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
        for (uint64_t last = 0; next < count && words[next] >> CODE_BITS == length; next++) {
            if (words[next] != last) {
                last = words[next];
                words[distinct++] = last ^ (uint64_t)length << CODE_BITS;
            }
        }
        dictionary->end[length] = distinct;
    }
}

static ow_status build(text_span text, word_reader *read, const ow_alphabet *given,
                       ow_dictionary **dictionary, size_t *skipped) {
    ow_alphabet alphabet;
    if (!owi_take_alphabet(given, &alphabet)) {
        return OW_INVALID;
    }
    const size_t count = read_words(text, read, &alphabet, NULL, skipped);
    if (count == 0 || (read == read_exact_word && *skipped > 0)) {
        return OW_INVALID;
    }
    ow_dictionary *made = malloc(sizeof *made + count * sizeof made->words[0]);
    if (made == NULL) {
        return OW_NO_MEMORY;
    }
    made->alphabet = alphabet;
    sort_and_index(made, read_words(text, read, &alphabet, made->words, skipped));
    *dictionary = made;
    return OW_OK;
}

ow_status ow_dictionary_parse(const char *text, size_t size, ow_dictionary **dictionary,
                              size_t *skipped) {
    return build((text_span){text, size}, read_typed_word, &(ow_alphabet){0}, dictionary,
                 skipped != NULL ? skipped : &(size_t){0});
}

ow_status ow_dictionary_make(const ow_alphabet *alphabet, const char *text, size_t size,
                             ow_dictionary **dictionary) {
    return build((text_span){text, size}, read_exact_word, alphabet, dictionary, &(size_t){0});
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

size_t ow_dictionary_count(const ow_dictionary *dictionary, size_t length) {
    return length >= 1 && length <= OW_MAX_LENGTH ? words_of_length(dictionary, length).count : 0;
}
