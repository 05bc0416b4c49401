#include "app/lists/load.h"

#include "api/spelling/excerpt.h"
#include "app/lists/report.h"

#include <oddword/game.h>

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

/* Far above any language's words; it stops a wrong path from filling the memory. */
enum { MAX_FILE_SIZE = 256 << 20, FIRST_CAPACITY = 1 << 16 };

typedef struct {
    char *bytes;
    size_t size;
} file_text;

typedef struct {
    const char *name;
    const char *origin; /* the file's path, for messages */
    list_reading reading;
    logger *log; /* may be NULL */
} list_source;

typedef struct {
    char text[PATH_MAX + sizeof ".alphabet"];
} file_path;

const char *suffix_of(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot != NULL && strchr(dot, '/') == NULL ? dot : strchr(path, '\0');
}

/* Reads to the end, since a pipe tells no size. Returns an errno. */
static int read_all(FILE *file, file_text *text) {
    for (size_t capacity = FIRST_CAPACITY; capacity <= MAX_FILE_SIZE; capacity *= 2) {
        char *larger = realloc(text->bytes, capacity);
        if (larger == NULL) {
            return ENOMEM;
        }
        text->bytes = larger;
        text->size += fread(text->bytes + text->size, 1, capacity - text->size, file);
        if (text->size < capacity) {
            return ferror(file) ? errno : 0;
        }
    }
    return EFBIG;
}

/* The caller frees the text, even on failure. `kind` says what the file is for. */
static bool read_file(const char *kind, const char *path, file_text *text, failure *why) {
    FILE *file = fopen(path, "rbe");
    const int error = file != NULL ? read_all(file, text) : errno;
    if (file != NULL) {
        fclose(file);
    }
    return error == 0 || FAIL(why, error == ENOMEM ? EXIT_FAILURE : EXIT_BAD_SETTING,
                              "Cannot read the %s \"%.200s\": %s.", kind, path, strerror(error));
}

static bool read_utf8(const char *kind, const char *path, file_text *text, failure *why) {
    if (!read_file(kind, path, text, why)) {
        return false;
    }
    const size_t garbled = first_garbled_line((text_span){text->bytes, text->size});
    return garbled == 0 ||
           FAIL(why, EXIT_BAD_SETTING,
                "The %s \"%.200s\" is not UTF-8 text, from line %zu. Save it as "
                "UTF-8, or convert it with iconv if it is UTF-16, Latin-1 or the like.",
                kind, path, garbled);
}

/* Looks for the list's namesake with that ending, in lower case or in capitals. */
static bool find_beside(const char *list_path, const char *suffix, file_path *path) {
    const int stem_size = (int)(suffix_of(list_path) - list_path);
    snprintf(path->text, sizeof path->text, "%.*s%s", stem_size, list_path, suffix);
    if (faccessat(AT_FDCWD, path->text, F_OK, AT_SYMLINK_NOFOLLOW) == 0) {
        return true;
    }
    for (char *at = strrchr(path->text, '.'); at != NULL && *at != '\0'; at++) {
        *at = upper_case(*at);
    }
    return faccessat(AT_FDCWD, path->text, F_OK, AT_SYMLINK_NOFOLLOW) == 0;
}

/* A file may have spaces or line ends between its letters. */
static text_span without_gaps(file_text text) {
    size_t size = 0;
    for (size_t i = 0; i < text.size; i++) {
        if (strchr(" \t\r\n", text.bytes[i]) == NULL) {
            text.bytes[size++] = text.bytes[i];
        }
    }
    return (text_span){text.bytes, size};
}

static bool read_alphabet(const char *list_path, api_alphabet *alphabet, failure *why) {
    file_path path;
    if (!find_beside(list_path, ".alphabet", &path)) {
        *alphabet = *alphabet_a_to_z();
        return true;
    }
    file_text text = {0};
    alphabet_fault fault;
    const bool read = read_utf8("alphabet", path.text, &text, why) &&
                      (alphabet_parse(without_gaps(text), alphabet, &fault) ||
                       FAIL(why, EXIT_BAD_SETTING, "In \"%.200s\": %s", path.text, fault.text));
    free(text.bytes);
    return read;
}

static bool succeeded(ow_status status, failure *why) {
    return status == OW_OK ||
           FAIL(why, EXIT_FAILURE, "Cannot load the dictionary: %s.", ow_status_text(status));
}

/* The caller frees the text and the rules, even on failure. Only its flags need be UTF-8. */
static bool read_affixes(const char *path, file_text *text, affix_rules *rules, failure *why) {
    if (!read_file("affix file", path, text, why)) {
        return false;
    }
    text_span unread;
    const ow_status status =
        affix_rules_parse((text_span){text->bytes, text->size}, rules, &unread);
    if (status == OW_INVALID) {
        return FAIL(why, EXIT_BAD_SETTING,
                    "Cannot read the line \"%s\" of \"%.200s\". The file must be UTF-8, and its "
                    "FLAG long, num or UTF-8.",
                    api_excerpt_of_span(unread).text, path);
    }
    return succeeded(status, why);
}

static list_format format_of(const char *path) {
    const text_span suffix = span_of(suffix_of(path));
    if (owi_reads_as(suffix, ".dic")) {
        return FORMAT_HUNSPELL;
    }
    return owi_reads_as(suffix, ".csv") || owi_reads_as(suffix, ".tsv") ? FORMAT_SHEET
                                                                        : FORMAT_TEXT;
}

static bool check_has_words(const char *path, const word_file *file, failure *why) {
    return file->count > 0 ||
           FAIL(why, EXIT_BAD_SETTING,
                "The dictionary \"%.200s\" has no usable word. Put one word of 1 to %d letters on "
                "each line.",
                path, OW_MAX_LENGTH);
}

static bool add_list(api_lists *lists, const list_source *source, text_span text, failure *why) {
    word_file file;
    if (!word_file_parse(text, &source->reading, &file)) {
        return succeeded(OW_NO_MEMORY, why);
    }
    const bool added = check_read_whole("dictionary", source->origin, &file, why) &&
                       check_has_words(source->origin, &file, why) &&
                       succeeded(api_lists_add(lists, source->name, source->reading.alphabet,
                                               (text_span){file.words, file.size}),
                                 why);
    free(file.words);
    if (added && source->log != NULL) {
        log_loaded(source->log, source->name, source->origin, &file,
                   ow_dictionary_size(api_find_list(lists, source->name)->dictionary));
    }
    if (source->log != NULL) {
        log_notes(source->log, source->name, &file);
    }
    return added;
}

bool load_list_file(api_lists *lists, const char *name, const char *path, logger *log,
                    failure *why) {
    const list_format format = format_of(path);
    file_path affix_path;
    const bool has_affixes = format == FORMAT_HUNSPELL && find_beside(path, ".aff", &affix_path);

    file_text text = {0};
    file_text affix_text = {0};
    affix_rules affixes = {0};
    api_alphabet alphabet;
    const list_source source = {
        name, path, {format, &alphabet, has_affixes ? &affixes : NULL}, log};
    const bool loaded =
        read_utf8("dictionary", path, &text, why) && read_alphabet(path, &alphabet, why) &&
        (!has_affixes || read_affixes(affix_path.text, &affix_text, &affixes, why)) &&
        add_list(lists, &source, (text_span){text.bytes, text.size}, why);
    affix_rules_free(&affixes);
    free(affix_text.bytes);
    free(text.bytes);
    return loaded;
}

bool load_built_in_list(api_lists *lists, const char *name, text_span text, failure *why) {
    const list_source source = {name, name, {FORMAT_TEXT, alphabet_a_to_z(), NULL}, NULL};
    return add_list(lists, &source, text, why);
}

bool load_unspelt_words(const char *kind, const char *path, logger *log, char **words, size_t *size,
                        failure *why) {
    file_text text = {0};
    word_file file = {0};
    const list_reading reading = {.format = format_of(path)};
    const bool loaded = read_utf8(kind, path, &text, why) &&
                        (word_file_parse((text_span){text.bytes, text.size}, &reading, &file) ||
                         succeeded(OW_NO_MEMORY, why)) &&
                        check_read_whole(kind, path, &file, why);
    if (loaded) {
        log_notes(log, kind, &file);
        *words = file.words;
        *size = file.size;
    } else {
        free(file.words);
    }
    free(text.bytes);
    return loaded;
}
