#include "api/spelling/spell.h"

#include "base/common.h"

#include <string.h>

/* The alphabet's letter that keeps the most of this one's accents, or 0. */
static char nearest_letter(const api_alphabet *alphabet, const bare_letter *letter) {
    char nearest = 0;
    size_t most = 0;
    for (size_t i = 0; i < alphabet->numbered.size; i++) {
        const bare_letter *own = &alphabet->letters[i];
        if (own->parts[0] == letter->parts[0] && own->count > most && is_form_of(letter, own)) {
            nearest = letter_numbered(i);
            most = own->count;
        }
    }
    return nearest;
}

static size_t spell_plainly(const api_alphabet *alphabet, const bare_letter *letter,
                            char letters[MAX_EXPANSION]) {
    const letter_text plain = plain_spelling_of(letter);
    size_t count = 0;
    for (text_span rest = {plain.text, plain.size}; rest.size > 0; count++) {
        const character written = first_character(rest);
        bare_letter piece;
        if (count == MAX_EXPANSION || !letter_of(written, alphabet->turkish, &piece)) {
            return 0;
        }
        letters[count] = nearest_letter(alphabet, &piece);
        if (letters[count] == 0) {
            return 0;
        }
        rest = without_first(rest, written.text.size);
    }
    return count;
}

size_t spell_character(const api_alphabet *alphabet, character written,
                       char letters[MAX_EXPANSION]) {
    letters[0] = alphabet->by_byte[(unsigned char)written.text.bytes[0]];
    if (letters[0] != 0 && written.single) {
        return 1;
    }
    bare_letter letter;
    if (!letter_of(written, alphabet->turkish, &letter)) {
        return 0;
    }
    letters[0] = nearest_letter(alphabet, &letter);
    return letters[0] != 0 ? 1 : spell_plainly(alphabet, &letter, letters);
}

/* The same as spell_character, which it calls only for a character that it has not seen lately. */
static size_t recall_character(const api_alphabet *alphabet, spelling_cache *cache,
                               character written, char letters[MAX_EXPANSION]) {
    uint64_t bytes = 0;
    if (cache == NULL || written.text.size > sizeof bytes) {
        return spell_character(alphabet, written, letters);
    }
    for (size_t i = 0; i < written.text.size; i++) {
        bytes = bytes << CHAR_BIT | (unsigned char)written.text.bytes[i];
    }
    cached_spelling *cached = &cache->slots[bytes % COUNT_OF(cache->slots)];
    if (cached->bytes != bytes) {
        cached->bytes = bytes;
        cached->count = (uint8_t)spell_character(alphabet, written, cached->letters);
    }
    memcpy(letters, cached->letters, MAX_EXPANSION);
    return cached->count;
}

/* The commonest case by far: a word of the alphabet's own letters, all in ASCII. */
static bool spell_ascii(const api_alphabet *alphabet, text_span text, ow_word *word) {
    for (size_t i = 0; i < text.size; i++) {
        word->text[i] = alphabet->by_byte[(unsigned char)text.bytes[i]];
        if (word->text[i] == 0) {
            return false;
        }
    }
    return true;
}

spelled_word spell_word(const api_alphabet *alphabet, spelling_cache *cache, text_span text) {
    spelled_word spelled = {.length = text.size};
    if (text.size <= OW_MAX_LENGTH && spell_ascii(alphabet, text, &spelled.word)) {
        return spelled;
    }
    char letters[OW_MAX_LENGTH + MAX_EXPANSION]; /* those of a longer word overwrite its end */
    size_t length = 0;
    while (text.size > 0) {
        const character written = first_character(text);
        const size_t count =
            recall_character(alphabet, cache, written, letters + MIN(length, OW_MAX_LENGTH));
        if (count == 0) {
            break;
        }
        length += count;
        text = without_first(text, written.text.size);
    }
    spelled = (spelled_word){.length = length, .rest = text};
    memcpy(spelled.word.text, letters, MIN(length, OW_MAX_LENGTH));
    return spelled;
}

const char *write_letters(const api_alphabet *alphabet, const char *letters, alphabet_text *room) {
    if (!alphabet->needs_writing) {
        return letters;
    }
    char *end = room->text;
    for (; *letters != '\0'; letters++) {
        const letter_text *capital = &alphabet->capitals[*letters - 'A'];
        memcpy(end, capital->text, MAX_LETTER_SIZE); /* a fixed size is quicker */
        end += capital->size;
    }
    *end = '\0';
    return room->text;
}
