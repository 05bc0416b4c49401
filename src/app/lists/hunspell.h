/* Hunspell's dictionaries. A line of a .dic file is `stem/FLAGS`, perhaps with fields after it, and
 * the .aff file beside it says which flags mark a stem that is no word. */
#ifndef ODDWORD_APP_LISTS_HUNSPELL_H
#define ODDWORD_APP_LISTS_HUNSPELL_H

#include "base/text.h"

#include <oddword/status.h>

typedef enum { FLAGS_SINGLE, FLAGS_PAIRED, FLAGS_NUMBERED } flag_form;
typedef enum { FORBIDDEN_WORD, ONLY_IN_COMPOUND, NEEDS_AFFIX, BAR_COUNT } stem_bar;

/* An affix that puts back what it strips. It makes a word of a stem that needs an affix, which is
 * how the French dictionary holds most of its words. */
typedef struct {
    text_span flag;
    text_span stripped;
    bool is_suffix;
} idle_affix;

/* Points into the text of the .aff file. All zero, it bars no stem. */
typedef struct {
    flag_form form;
    text_span bars[BAR_COUNT]; /* the flag of each, or empty */
    text_span *aliases;        /* the sets of flags for which the numbers from 1 stand */
    size_t alias_count;
    idle_affix *idle;
    size_t idle_count;
} affix_rules;

/* OW_INVALID for a line that cannot be understood, which is then `*unread`. The caller frees the
 * rules, even on failure. */
ow_status affix_rules_parse(text_span text, affix_rules *rules, text_span *unread);
void affix_rules_free(affix_rules *rules);

/* Whether this is the first line of a .dic file: a count, perhaps with a remark. */
bool is_stem_count(text_span line);

/* Finds the stem in a line of a .dic file, and returns whether that is a word by itself. */
bool read_stem(const affix_rules *rules, text_span line, text_span *stem);

#endif
