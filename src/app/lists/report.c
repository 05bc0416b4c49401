#include "app/lists/report.h"

#include "api/spelling/excerpt.h"

static const char skipped[] = "dictionary lines skipped";
static const char dropped[] = "dictionary lines dropped";
static const char taken[] = "dictionary lines taken";

static const struct {
    log_level level;
    const char *message;
    const char *reason;
} notes[NOTE_COUNT] = {
    [SKIPPED_FOREIGN_LETTER] = {LOG_WARN, skipped, "letter or digit outside the alphabet"},
    [SKIPPED_NOT_ONE_WORD] = {LOG_WARN, skipped, "space or punctuation"},
    [SKIPPED_COMPOUND] = {LOG_WARN, skipped, "apostrophe or hyphen"},
    [SKIPPED_TOO_LONG] = {LOG_WARN, skipped, "too long"},
    [SKIPPED_EMPTY_COLUMN] = {LOG_WARN, skipped, "nothing in the words' column"},
    [SKIPPED_COMMENT] = {LOG_INFO, skipped, "comment"},
    [SKIPPED_STEM] = {LOG_INFO, skipped, "the .aff file says that the stem is no word"},
    [DROPPED_TITLE] = {LOG_WARN, dropped, "title above the header"},
    [DROPPED_HEADER] = {LOG_INFO, dropped, "header"},
    [DROPPED_LIKELY_HEADER] = {LOG_WARN, dropped,
                               "read as a header, since it has text above numbers"},
    [TAKEN_FIRST_COLUMN] = {LOG_WARN, taken,
                            "only the first column was read, and others hold text"},
    [TAKEN_HEADING] = {LOG_WARN, taken, "read as a word, but may be a title or a header"},
    [TAKEN_TOTAL] = {LOG_WARN, taken, "read as a word, but may be a total"},
    [CUT_AT_SLASH] = {LOG_INFO, taken, "only what comes before the slash was read"},
    [JOINED_LINES] = {LOG_INFO, taken, "a quoted cell runs on over the next lines"},
};

void log_notes(logger *log, const char *name, const word_file *file) {
    for (size_t kind = 0; kind < NOTE_COUNT; kind++) {
        const noted_lines *lines = &file->notes[kind];
        if (lines->count > 0 && log_wants(log, notes[kind].level)) {
            log_line line;
            log_begin(&line, notes[kind].level, notes[kind].message);
            log_text(&line, "name", name);
            log_text(&line, "reason", notes[kind].reason);
            log_number(&line, "lines", lines->count);
            log_number(&line, "first_line", lines->first_number);
            log_text(&line, "first_text", api_excerpt_of_span(lines->first).text);
            log_write(log, &line);
        }
    }
}

void log_loaded(logger *log, const char *name, const char *path, const word_file *file,
                size_t words) {
    size_t skipped_lines = 0;
    for (size_t kind = 0; kind < NOTE_COUNT; kind++) {
        skipped_lines += notes[kind].message == skipped ? file->notes[kind].count : 0;
    }
    const log_level level = skipped_lines > 0 ? LOG_WARN : LOG_INFO;
    if (log_wants(log, level)) {
        log_line line;
        log_begin(&line, level, "dictionary loaded");
        log_text(&line, "name", name);
        log_text(&line, "file", path);
        log_number(&line, "column", file->column + 1);
        log_number(&line, "words", words);
        log_number(&line, "skipped_lines", skipped_lines);
        log_write(log, &line);
    }
}

static bool refuse_unspelt(const char *kind, const char *path, const word_file *file,
                           failure *why) {
    const noted_lines *foreign = &file->notes[SKIPPED_FOREIGN_LETTER];
    const noted_lines *phrases = &file->notes[SKIPPED_NOT_ONE_WORD];
    const noted_lines *most = foreign->count > phrases->count ? foreign : phrases;
    return FAIL(
        why, EXIT_BAD_SETTING,
        "The %s \"%.150s\" has %s: %zu of its lines have %s, such as line %zu, \"%s\". %s", kind,
        path, file->count == 0 ? "no usable word" : "more unusable lines than words", most->count,
        most == foreign ? "a letter or digit outside the alphabet" : "a space or punctuation",
        most->first_number, api_excerpt_of_span(most->first).text,
        most == foreign
            ? "List the letters in a file of the same name that ends in .alphabet, remove "
              "those lines, or head the words' column \"word\" and part the columns by tabs."
            : "Put one word on each line, and a tab before anything that follows it.");
}

bool check_read_whole(const char *kind, const char *path, const word_file *file, failure *why) {
    const noted_lines *lines = file->notes;
    /* These lines were understood, although the game cannot use them all. */
    const size_t words =
        file->count + lines[SKIPPED_TOO_LONG].count + lines[SKIPPED_COMPOUND].count;
    if (lines[SKIPPED_FOREIGN_LETTER].count + lines[SKIPPED_NOT_ONE_WORD].count > words) {
        return refuse_unspelt(kind, path, file, why);
    }
    const noted_lines *row = &lines[TAKEN_FIRST_COLUMN];
    if (words == 1 && row->count == 1) {
        return FAIL(why, EXIT_BAD_SETTING,
                    "The %s \"%.150s\" would have just one word, the first of line %zu, "
                    "\"%s\". Put one word on each line, or head the words' column \"word\".",
                    kind, path, row->first_number, api_excerpt_of_span(row->first).text);
    }
    return true;
}
