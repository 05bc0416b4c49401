#include "api/spelling/letter.h"

#include "base/common.h"

#include <string.h>
#include <utf8proc.h>

enum { DOTLESS_I = 0x131, CAPITAL_DOTTED_I = 0x130, DOT_ABOVE = 0x307, NUKTA_CLASS = 7 };

/* The letters that Unicode does not take apart, and the final forms of Hebrew. */
static const struct {
    int32_t base;
    const char *text;
} plain_spellings[] = {
    {U'æ', "ae"},      {U'œ', "oe"},      {U'ø', "o"},       {U'ł', "l"},
    {U'đ', "d"},       {U'ħ', "h"},       {U'ı', "i"},       {0x5DA, "\u05DB"},
    {0x5DD, "\u05DE"}, {0x5DF, "\u05E0"}, {0x5E3, "\u05E4"}, {0x5E5, "\u05E6"},
};

/* The scripts of South and South-East Asia, whose marks are vowels and other parts of a syllable.
 */
static const struct {
    int32_t first;
    int32_t last;
} syllabic_scripts[] = {
    {0x0780, 0x07BF},   /* Thaana */
    {0x0900, 0x109F},   /* Devanagari to Sinhala, Thai, Lao, Tibetan, Myanmar */
    {0x1700, 0x17FF},   /* the scripts of the Philippines, Khmer */
    {0x1900, 0x1AAF},   /* Limbu to Tai Tham */
    {0x1B00, 0x1C4F},   /* Balinese to Lepcha */
    {0xA800, 0xABFF},   /* Syloti Nagri to Meetei Mayek */
    {0x11000, 0x11FFF}, /* Brahmi and its other descendants */
};

/* A mark that a word can lose and still be read. In those scripts, only the nukta is one. */
static bool is_accent(int32_t code) {
    const utf8proc_property_t *property = utf8proc_get_property(code);
    for (size_t i = 0; i < COUNT_OF(syllabic_scripts); i++) {
        if (code >= syllabic_scripts[i].first && code <= syllabic_scripts[i].last) {
            return property->combining_class == NUKTA_CLASS;
        }
    }
    return property->category == UTF8PROC_CATEGORY_MN;
}

static bool take_apart(character written, bare_letter *letter) {
    const utf8proc_ssize_t count =
        utf8proc_decompose((const uint8_t *)written.text.bytes, (utf8proc_ssize_t)written.text.size,
                           letter->parts, MAX_LETTER_PARTS, UTF8PROC_DECOMPOSE);
    letter->count = (size_t)count;
    return count > 0 && count <= MAX_LETTER_PARTS;
}

static bool is_i_with_dot(const bare_letter *letter) {
    return letter->count == 2 && utf8proc_tolower(letter->parts[0]) == 'i' &&
           letter->parts[1] == DOT_ABOVE;
}

bool is_turkish_i(character written) {
    bare_letter letter;
    return take_apart(written, &letter) && (letter.parts[0] == DOTLESS_I || is_i_with_dot(&letter));
}

bool letter_of(character written, bool turkish, bare_letter *letter) {
    /* An invisible joiner also counts as part of the character before it. */
    if (!take_apart(written, letter) || !is_letter_or_digit(letter->parts[0]) ||
        (!written.single && printable_size(written.text) < written.text.size)) {
        return false;
    }
    const int32_t base = letter->parts[0];
    if (turkish && (base == DOTLESS_I || (base == 'I' && letter->count == 1))) {
        letter->parts[0] = DOTLESS_I;
        return true;
    }
    if (turkish && is_i_with_dot(letter)) {
        letter->count = 1;
    }
    /* By way of the capital, since some have two small forms: σ and ς. */
    letter->parts[0] = utf8proc_tolower(utf8proc_toupper(base));
    return true;
}

bool is_form_of(const bare_letter *letter, const bare_letter *plainer) {
    if (letter->parts[0] != plainer->parts[0]) {
        return false;
    }
    size_t shared = 1;
    for (size_t i = 1; i < letter->count; i++) {
        if (shared < plainer->count && letter->parts[i] == plainer->parts[shared]) {
            shared++;
        } else if (!is_accent(letter->parts[i])) {
            return false; /* such as a vowel sign, or a Korean syllable's last consonant */
        }
    }
    return shared == plainer->count;
}

static bare_letter composed(bare_letter letter) {
    letter.count = (size_t)utf8proc_normalize_utf32(letter.parts, (utf8proc_ssize_t)letter.count,
                                                    UTF8PROC_COMPOSE | UTF8PROC_STABLE);
    return letter;
}

bool joins_neighbours(const bare_letter *letter) {
    const int32_t first = composed(*letter).parts[0];
    return !utf8proc_grapheme_break(first, first);
}

static letter_text text_of(bare_letter letter) {
    letter = composed(letter);
    letter_text written = {0};
    for (size_t i = 0; i < letter.count; i++) {
        written.size +=
            (size_t)utf8proc_encode_char(letter.parts[i], (uint8_t *)written.text + written.size);
    }
    return written;
}

letter_text small_form_of(const bare_letter *letter) {
    return text_of(*letter);
}

letter_text capital_of(const bare_letter *letter, bool turkish) {
    bare_letter capital = *letter;
    const bool dotted = turkish && letter->count == 1 && letter->parts[0] == 'i';
    capital.parts[0] = dotted ? CAPITAL_DOTTED_I : utf8proc_toupper(letter->parts[0]);
    return text_of(capital);
}

letter_text plain_spelling_of(const bare_letter *letter) {
    const bare_letter base = {{letter->parts[0]}, 1};
    letter_text plain = {0};
    if (!is_form_of(letter, &base)) {
        return plain;
    }
    for (size_t i = 0; i < COUNT_OF(plain_spellings); i++) {
        if (plain_spellings[i].base == base.parts[0]) {
            plain.size = strlen(plain_spellings[i].text);
            memcpy(plain.text, plain_spellings[i].text, plain.size);
            return plain;
        }
    }
    /* Unicode has the rest: ß, ligatures such as ĳ and ﬁ, and full-width letters. */
    bare_letter pieces;
    const utf8proc_ssize_t count =
        utf8proc_decompose_char(base.parts[0], pieces.parts, MAX_LETTER_PARTS,
                                UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD, NULL);
    pieces.count = (size_t)count;
    return count > 0 && count <= MAX_LETTER_PARTS ? text_of(pieces) : plain;
}
