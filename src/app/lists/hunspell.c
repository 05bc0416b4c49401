#include "app/lists/hunspell.h"

#include "api/spelling/character.h"
#include "base/common.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define BLANKS " \t"

/* Takes what comes before any of `ends`, and that byte too. */
static text_span take_until(text_span *text, const char *ends) {
    const text_span taken = {text->bytes, owi_run_without(*text, ends)};
    *text = without_first(*text, MIN(taken.size + 1, text->size));
    return taken;
}

static text_span take_field(text_span *line) {
    *line = without_first(*line, owi_run_of(*line, BLANKS));
    return take_until(line, BLANKS);
}

static text_span take_flag(flag_form form, text_span *flags) {
    if (form == FLAGS_NUMBERED) {
        return take_until(flags, ",");
    }
    text_span flag = {flags->bytes, 0};
    for (int left = form == FLAGS_PAIRED ? 2 : 1; left > 0 && flag.size < flags->size; left--) {
        do {
            flag.size++;
        } while (flag.size < flags->size && (flags->bytes[flag.size] & 0xC0) == 0x80);
    }
    *flags = without_first(*flags, flag.size);
    return flag;
}

static text_span without_alias(const affix_rules *rules, text_span flags) {
    const size_t digits = owi_run_of(flags, DIGITS);
    size_t number = 0;
    for (size_t i = 0; i < digits && number <= rules->alias_count; i++) {
        number = 10 * number + (size_t)(flags.bytes[i] - '0');
    }
    return number >= 1 && number <= rules->alias_count ? rules->aliases[number - 1] : flags;
}

static bool has_flag(const affix_rules *rules, text_span flags, text_span flag) {
    for (flags = without_alias(rules, flags); flags.size > 0 && flag.size > 0;) {
        if (same_text(take_flag(rules->form, &flags), flag)) {
            return true;
        }
    }
    return false;
}

/* The first bar that the flags carry, or BAR_COUNT. */
static stem_bar bar_in(const affix_rules *rules, text_span flags) {
    stem_bar bar = 0;
    while (bar < BAR_COUNT && !has_flag(rules, flags, rules->bars[bar])) {
        bar++;
    }
    return bar;
}

static bool read_flag_form(affix_rules *rules, text_span value) {
    if (owi_reads_as(value, "long")) {
        rules->form = FLAGS_PAIRED;
    } else if (owi_reads_as(value, "num")) {
        rules->form = FLAGS_NUMBERED;
    }
    return rules->form != FLAGS_SINGLE || owi_reads_as(value, "utf-8");
}

static bool read_directive(affix_rules *rules, text_span line, bool *in_aliases) {
    static const struct {
        const char *name;
        stem_bar bar;
    } bar_names[] = {{"forbiddenword", FORBIDDEN_WORD},
                     {"onlyincompound", ONLY_IN_COMPOUND},
                     {"needaffix", NEEDS_AFFIX},
                     {"pseudoroot", NEEDS_AFFIX}};
    const text_span name = take_field(&line);
    const text_span value = take_field(&line);
    for (size_t i = 0; i < COUNT_OF(bar_names); i++) {
        if (owi_reads_as(name, bar_names[i].name)) {
            rules->bars[bar_names[i].bar] = value;
            return valid_utf8_size(value) == value.size;
        }
    }
    if (owi_reads_as(name, "af")) {
        if (*in_aliases) { /* the first such line only counts the others */
            rules->aliases[rules->alias_count++] = value;
        }
        *in_aliases = true;
    }
    return !owi_reads_as(name, "flag") || read_flag_form(rules, value);
}

/* A rule is `SFX flag stripped added/FLAGS condition`, with 0 for no letters. */
static void read_affix(affix_rules *rules, text_span line) {
    const text_span name = take_field(&line);
    idle_affix affix = {.is_suffix = owi_reads_as(name, "sfx")};
    affix.flag = take_field(&line);
    affix.stripped = take_field(&line);
    text_span flags = take_field(&line);
    const text_span added = take_until(&flags, "/");
    if ((affix.is_suffix || owi_reads_as(name, "pfx")) && same_text(affix.stripped, added) &&
        bar_in(rules, flags) == BAR_COUNT) {
        affix.stripped.size = owi_reads_as(added, "0") ? 0 : added.size;
        rules->idle[rules->idle_count++] = affix;
    }
}

ow_status affix_rules_parse(text_span text, affix_rules *rules, text_span *unread) {
    size_t lines = 1;
    for (text_span rest = text; rest.size > 0; owi_take_line(&rest)) {
        lines++;
    }
    *rules = (affix_rules){.aliases = malloc(lines * sizeof *rules->aliases),
                           .idle = malloc(lines * sizeof *rules->idle)};
    if (rules->aliases == NULL || rules->idle == NULL) {
        return OW_NO_MEMORY;
    }
    bool in_aliases = false;
    for (text_span rest = text; rest.size > 0;) {
        *unread = owi_trim(owi_take_line(&rest));
        if (!read_directive(rules, *unread, &in_aliases)) {
            return OW_INVALID;
        }
    }
    while (text.size > 0) {
        read_affix(rules, owi_take_line(&text));
    }
    return OW_OK;
}

void affix_rules_free(affix_rules *rules) {
    free(rules->aliases);
    free(rules->idle);
}

bool is_stem_count(text_span line) {
    line = owi_trim(line);
    const text_span count = take_field(&line);
    return count.size > 0 && owi_run_of(count, DIGITS) == count.size;
}

static bool has_idle_affix(const affix_rules *rules, text_span stem, text_span flags) {
    for (size_t i = 0; i < rules->idle_count; i++) {
        const idle_affix *affix = &rules->idle[i];
        const size_t size = affix->stripped.size;
        if (size <= stem.size && has_flag(rules, flags, affix->flag) &&
            memcmp(stem.bytes + (affix->is_suffix ? stem.size - size : 0), affix->stripped.bytes,
                   size) == 0) {
            return true;
        }
    }
    return false;
}

/* A stem may hold spaces, so only a tab or a name such as " po:" begins the fields. */
static size_t size_before_fields(text_span line) {
    size_t size = 0;
    while (size < line.size && line.bytes[size] != '\t' &&
           !(line.bytes[size] == ' ' && size + 3 < line.size && line.bytes[size + 3] == ':')) {
        size++;
    }
    return size;
}

bool read_stem(const affix_rules *rules, text_span line, text_span *stem) {
    line.size = size_before_fields(line);
    *stem = owi_trim(take_until(&line, "/"));
    const text_span flags = take_field(&line);
    const stem_bar bar = bar_in(rules, flags);
    return bar == BAR_COUNT || (bar == NEEDS_AFFIX && has_idle_affix(rules, *stem, flags));
}
