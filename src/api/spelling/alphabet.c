#include "api/spelling/alphabet.h"

#include "api/spelling/excerpt.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>

#define FAULT(fault, ...) (snprintf((fault)->text, sizeof(fault)->text, __VA_ARGS__), false)

/* Its number, or the alphabet's size when it is not there. */
static size_t find_letter(const api_alphabet *alphabet, const bare_letter *letter) {
    size_t number = 0;
    while (number < alphabet->numbered.size && (letter->count != alphabet->letters[number].count ||
                                                !is_form_of(letter, &alphabet->letters[number]))) {
        number++;
    }
    return number;
}

static void add_byte(api_alphabet *alphabet, letter_text form, size_t number) {
    if (form.size == 1) {
        alphabet->by_byte[(unsigned char)form.text[0]] = letter_numbered(number);
    }
}

static void add_letter(api_alphabet *alphabet, const bare_letter *letter) {
    const size_t number = alphabet->numbered.size++;
    const letter_text capital = capital_of(letter, alphabet->turkish);
    alphabet->letters[number] = *letter;
    alphabet->capitals[number] = capital;
    alphabet->needs_writing |= capital.size > 1 || capital.text[0] != letter_numbered(number);
    memcpy(strchr(alphabet->whole.text, '\0'), capital.text, capital.size);
    add_byte(alphabet, capital, number);
    add_byte(alphabet, small_form_of(letter), number);

    const letter_text plain = plain_spelling_of(letter);
    if (plain.size == 1 && is_letter(plain.text[0])) {
        alphabet->numbered.latin[number] = upper_case(plain.text[0]);
    }
}

bool alphabet_parse(text_span text, api_alphabet *alphabet, alphabet_fault *fault) {
    *alphabet = (api_alphabet){0};
    character written[OW_MAX_ALPHABET];
    size_t count = 0;
    for (text = owi_trim(text); text.size > 0; count++) {
        const character next = first_character(text);
        bare_letter letter;
        if (!letter_of(next, false, &letter) || joins_neighbours(&letter)) {
            return FAULT(fault, "%s is not a letter or a digit. List them with nothing between.",
                         name_of_character(next).text);
        }
        if (count < OW_MAX_ALPHABET) {
            written[count] = next;
        }
        alphabet->turkish |= is_turkish_i(next);
        text = without_first(text, next.text.size);
    }
    if (count < OW_MIN_ALPHABET || count > OW_MAX_ALPHABET) {
        return FAULT(fault, "An alphabet has %d to %d letters or digits, not %zu.", OW_MIN_ALPHABET,
                     OW_MAX_ALPHABET, count);
    }
    for (size_t i = 0; i < count; i++) {
        bare_letter letter;
        letter_of(written[i], alphabet->turkish, &letter);
        const size_t same = find_letter(alphabet, &letter);
        if (same < i) {
            return FAULT(fault, "%s and %s are the same letter twice. List each once, in any case.",
                         name_of_character(written[same]).text, name_of_character(written[i]).text);
        }
        add_letter(alphabet, &letter);
    }
    return true;
}

static api_alphabet a_to_z;

static void make_a_to_z(void) {
    for (int32_t base = 'a'; base <= 'z'; base++) {
        add_letter(&a_to_z, &(bare_letter){{base}, 1});
    }
}

const api_alphabet *alphabet_a_to_z(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, make_a_to_z);
    return &a_to_z;
}

bool same_alphabet(const api_alphabet *a, const api_alphabet *b) {
    return strcmp(a->whole.text, b->whole.text) == 0;
}
