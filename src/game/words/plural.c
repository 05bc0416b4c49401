#include "game/words/plural.h"

#include "base/common.h"
#include "game/model/dictionary.h"
#include "game/words/lookup.h"

#include <string.h>

/* Words that the rule below would take for plurals. */
static const char *const singulars[] = {
    "AFTERWARDS", "ALWAYS",     "BACKWARDS", "BESIDES",     "BONKERS",  "CORPS",      "DIABETES",
    "DOWNSTAIRS", "ECONOMICS",  "GALLOWS",   "HAS",         "HERPES",   "HERS",       "HIS",
    "INDOORS",    "ITS",        "LENS",      "MATHEMATICS", "MEASLES",  "MINISERIES", "MOLASSES",
    "MUMPS",      "NEWS",       "NOWADAYS",  "OOPS",        "OURS",     "OUTDOORS",   "OVERSEAS",
    "PERHAPS",    "PHYSICS",    "POLITICS",  "RABIES",      "SERIES",   "SIDEWAYS",   "SOMETIMES",
    "SPECIES",    "SUBSPECIES", "THEIRS",    "TOWARDS",     "UPSTAIRS", "YES",        "YIKES",
    "YOURS",
};

/* Looks up the first `length` letters of the text. */
static bool is_listed(const ow_dictionary *dictionary, const char *text, size_t length) {
    return has_word(words_of_length(dictionary, length), owi_encode(text, length));
}

bool owi_is_plural(const ow_dictionary *english, const ow_word *word) {
    const char *text = word->text;
    const size_t length = strlen(text);
    if (length < 3 || text[length - 1] != 'S' || text[length - 2] == 'S' ||
        !is_listed(english, text, length)) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(singulars); i++) {
        if (strcmp(text, singulars[i]) == 0) {
            return false;
        }
    }
    /* These endings are a singular's too: only MENU tells MENUS from BONUS. */
    return strchr("AIOU", text[length - 2]) == NULL || is_listed(english, text, length - 1);
}
