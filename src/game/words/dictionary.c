/* Making a dictionary from text. */
#include "game/model/dictionary.h"

#include "base/common.h"
#include "base/text.h"
#include "game/words/built_in.h"

#include <stdlib.h>
#include <string.h>

/* While a dictionary is sorted, each word's length goes in the bits above its code. */
typedef uint64_t sort_key;
_Static_assert(OW_MAX_LENGTH < 1 << (64 - CODE_BITS), "a length fits above a code");

/* Takes the next word off the text, or an empty span for a line that has none. */
typedef text_span word_reader(text_span *text, const ow_alphabet *alphabet, size_t *skipped);

static text_span read_typed_word(text_span *text, const ow_alphabet *alphabet, size_t *skipped) {
    (void)alphabet;
    text_span line = owi_trim(owi_take_line(text));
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
                         sort_key words[], size_t *skipped) {
    size_t count = 0;
    *skipped = 0;
    while (text.size > 0) {
        const text_span word = read(&text, alphabet, skipped);
        if (word.size > 0 && words != NULL) {
            words[count] = (sort_key)word.size << CODE_BITS | owi_encode(word.bytes, word.size);
        }
        count += word.size > 0;
    }
    return count;
}

/* A radix sort, a byte at a time, so that its cost is in proportion to the count. */
static void sort_keys(sort_key keys[], sort_key spare[], size_t count) {
    _Static_assert(sizeof(sort_key) % 2 == 0, "the last pass writes to `keys`");
    for (unsigned shift = 0; shift < CHAR_BIT * sizeof(sort_key); shift += CHAR_BIT) {
        size_t start[UCHAR_MAX + 2] = {0};
        for (size_t i = 0; i < count; i++) {
            start[(keys[i] >> shift & UCHAR_MAX) + 1]++;
        }
        for (size_t byte = 1; byte <= UCHAR_MAX; byte++) {
            start[byte] += start[byte - 1];
        }
        for (size_t i = 0; i < count; i++) {
            spare[start[keys[i] >> shift & UCHAR_MAX]++] = keys[i];
        }
        sort_key *sorted = spare;
        spare = keys;
        keys = sorted;
    }
}

/* Turns `count` sorted keys into the dictionary's words, without the repeats. */
static void index_words(ow_dictionary *dictionary, size_t count) {
    sort_key *words = dictionary->words;
    size_t distinct = 0;
    size_t next = 0;
    for (size_t length = 0; length <= OW_MAX_LENGTH; length++) {
        for (sort_key last = 0; next < count && words[next] >> CODE_BITS == length; next++) {
            if (words[next] != last) {
                last = words[next];
                words[distinct++] = last ^ (sort_key)length << CODE_BITS;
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
    sort_key *spare = malloc(count * sizeof *spare);
    if (made == NULL || spare == NULL) {
        free(made);
        free(spare);
        return OW_NO_MEMORY;
    }
    made->alphabet = alphabet;
    const size_t stored = read_words(text, read, &alphabet, made->words, skipped);
    sort_keys(made->words, spare, stored);
    free(spare);
    index_words(made, stored);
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

static ow_status parse_built_in(const owi_embedded_file *list, ow_dictionary **dictionary) {
    return ow_dictionary_parse(list->bytes, list->size, dictionary, NULL);
}

ow_status ow_dictionary_embedded(ow_dictionary **dictionary) {
    return parse_built_in(&owi_word_lists[ENGLISH_LIST], dictionary);
}

ow_status ow_dictionary_common(ow_dictionary **dictionary) {
    return parse_built_in(&owi_word_lists[COMMON_LIST], dictionary);
}

ow_status ow_dictionary_secrets(ow_dictionary **dictionary) {
    return parse_built_in(&owi_word_lists[SECRETS_LIST], dictionary);
}

size_t ow_dictionary_size(const ow_dictionary *dictionary) {
    return dictionary->end[OW_MAX_LENGTH];
}

size_t ow_dictionary_count(const ow_dictionary *dictionary, size_t length) {
    return length >= 1 && length <= OW_MAX_LENGTH ? words_of_length(dictionary, length).count : 0;
}

void ow_dictionary_free(ow_dictionary *dictionary) {
    free(dictionary);
}
