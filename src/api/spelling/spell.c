#include "api/spelling/spell.h"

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

static size_t spell_by_rule(const api_alphabet *alphabet, character written,
                            char letters[MAX_EXPANSION]) {
    bare_letter letter;
    if (!letter_of(written, alphabet->turkish, &letter)) {
        return 0;
    }
    letters[0] = nearest_letter(alphabet, &letter);
    return letters[0] != 0 ? 1 : spell_plainly(alphabet, &letter, letters);
}

size_t spell_character(const api_alphabet *alphabet, character written,
                       char letters[MAX_EXPANSION]) {
    const size_t slot = shortcut_slot(written.code);
    letters[0] = alphabet->shortcuts[slot].letter;
    if (written.single && letters[0] != 0 && alphabet->shortcuts[slot].code == written.code) {
        return 1;
    }
    return spell_by_rule(alphabet, written, letters);
}

spelled_word spell_word(const api_alphabet *alphabet, text_span text) {
    spelled_word spelled = {0};
    while (text.size > 0) {
        const character written = first_character(text);
        char letters[MAX_EXPANSION];
        const size_t count = spell_character(alphabet, written, letters);
        if (count == 0) {
            break;
        }
        for (size_t i = 0; i < count; i++, spelled.length++) {
            if (spelled.length < OW_MAX_LENGTH) {
                spelled.word.text[spelled.length] = letters[i];
            }
        }
        text = without_first(text, written.text.size);
    }
    spelled.rest = text;
    return spelled;
}

const char *write_letters(const api_alphabet *alphabet, const char *letters, alphabet_text *room) {
    char *end = room->text;
    for (; *letters != '\0'; letters++) {
        const letter_text *capital = &alphabet->capitals[*letters - 'A'];
        memcpy(end, capital->text, MAX_LETTER_SIZE); /* a fixed size is quicker */
        end += capital->size;
    }
    *end = '\0';
    return room->text;
}
