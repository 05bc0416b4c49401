#include "game/words/plural.h"

#include "base/common.h"
#include "game/model/dictionary.h"
#include "game/words/lookup.h"

#include <string.h>

/* Words that the rule below would take for plurals. */
static const char *const singulars[] = {
    "AFTERWARDS", "ALWAYS",      "AS",         "BACKWARDS", "BESIDES", "BONKERS",    "CORPS",
    "DIABETES",   "DOWNSTAIRS",  "ECONOMICS",  "ENDWAYS",   "GALLOWS", "HAS",        "HERPES",
    "HERS",       "HIS",         "INDOORS",    "IS",        "ITS",     "LENS",       "MATHEMATICS",
    "MEASLES",    "METAPHYSICS", "MINISERIES", "MOLASSES",  "MUMPS",   "NEWS",       "NOWADAYS",
    "OOPS",       "OURS",        "OUTDOORS",   "OVERSEAS",  "PERHAPS", "PHYSICS",    "POLITICS",
    "RABIES",     "SERIES",      "SIDEWAYS",   "SOMETIMES", "SPECIES", "SUBSPECIES", "THEIRS",
    "TOWARDS",    "UPSTAIRS",    "US",         "YES",       "YIKES",   "YOURS",
};

/* And plurals that it would miss, since SCOWL lacks their singulars. */
static const char *const plurals[] = {"INTROS", "PAMPAS", "PARAS", "TAPAS"};

static bool is_among(const char *text, const char *const words[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (strcmp(text, words[i]) == 0) {
            return true;
        }
    }
    return false;
}

/* Looks up the first `length` letters of the text. */
static bool is_listed(const ow_dictionary *dictionary, const char *text, size_t length) {
    return dictionary_has(dictionary, owi_encode(text, length), length);
}

bool owi_is_plural(const ow_dictionary *english, const ow_word *word) {
    const char *text = word->text;
    const size_t length = strlen(text);
    if (length < 2 || text[length - 1] != 'S' || text[length - 2] == 'S' ||
        !is_listed(english, text, length) || is_among(text, singulars, COUNT_OF(singulars))) {
        return false;
    }
    /* These endings are a singular's too: only MENU tells MENUS from BONUS. */
    return strchr("AIOU", text[length - 2]) == NULL || is_listed(english, text, length - 1) ||
           is_among(text, plurals, COUNT_OF(plurals));
}
