#include "app/lists/load.h"

#include "api/spelling/excerpt.h"
#include "app/lists/file.h"
#include "base/common.h"

#include <oddword/game.h>

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <strings.h>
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
    const api_alphabet *alphabet;
    logger *log; /* may be NULL */
} list_source;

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
static bool read_utf8(const char *kind, const char *path, file_text *text, failure *why) {
    FILE *file = fopen(path, "rbe");
    const int error = file != NULL ? read_all(file, text) : errno;
    if (file != NULL) {
        fclose(file);
    }
    if (error != 0) {
        return FAIL(why, error == ENOMEM ? EXIT_FAILURE : EXIT_BAD_SETTING,
                    "Cannot read the %s \"%.200s\": %s.", kind, path, strerror(error));
    }
    const size_t garbled = first_garbled_line((text_span){text->bytes, text->size});
    return garbled == 0 || FAIL(why, EXIT_BAD_SETTING,
                                "The %s \"%.200s\" is not UTF-8 text, from line %zu. Save it as "
                                "UTF-8, or convert it "
                                "with iconv if it is UTF-16, Latin-1 or the like.",
                                kind, path, garbled);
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

static bool read_alphabet(const char *path, api_alphabet *alphabet, failure *why) {
    file_text text = {0};
    alphabet_fault fault;
    const bool read = read_utf8("alphabet", path, &text, why) &&
                      (alphabet_parse(without_gaps(text), alphabet, &fault) ||
                       FAIL(why, EXIT_BAD_SETTING, "In \"%.200s\": %s", path, fault.text));
    free(text.bytes);
    return read;
}

static bool find_alphabet(const char *list_path, api_alphabet *alphabet, failure *why) {
    static const char *const suffixes[] = {".alphabet", ".ALPHABET"};
    for (size_t i = 0; i < COUNT_OF(suffixes); i++) {
        char path[PATH_MAX + sizeof ".alphabet"];
        snprintf(path, sizeof path, "%.*s%s", (int)(suffix_of(list_path) - list_path), list_path,
                 suffixes[i]);
        if (faccessat(AT_FDCWD, path, F_OK, AT_SYMLINK_NOFOLLOW) == 0) {
            return read_alphabet(path, alphabet, why);
        }
    }
    *alphabet = *alphabet_a_to_z();
    return true;
}

static void log_skipped(const list_source *source, const word_file *file) {
    for (size_t reason = 0; reason < SKIP_REASON_COUNT; reason++) {
        const skipped_lines *skipped = &file->skipped[reason];
        if (skipped->count > 0 && log_wants(source->log, LOG_WARN)) {
            log_line line;
            log_begin(&line, LOG_WARN, "dictionary lines skipped");
            log_text(&line, "name", source->name);
            log_text(&line, "reason", skip_reason_names[reason]);
            log_number(&line, "lines", skipped->count);
            log_number(&line, "first_line", skipped->first_number);
            log_text(&line, "first_text", api_excerpt_of_span(skipped->first).text);
            log_write(source->log, &line);
        }
    }
}

static void log_loaded(const list_source *source, const word_file *file, size_t words) {
    size_t skipped = 0;
    for (size_t reason = 0; reason < SKIP_REASON_COUNT; reason++) {
        skipped += file->skipped[reason].count;
    }
    const log_level level = skipped > 0 ? LOG_WARN : LOG_INFO;
    if (log_wants(source->log, level)) {
        log_line line;
        log_begin(&line, level, "dictionary loaded");
        log_text(&line, "name", source->name);
        log_text(&line, "file", source->origin);
        log_number(&line, "words", words);
        log_number(&line, "skipped_lines", skipped);
        log_write(source->log, &line);
    }
}

static bool add_list(api_lists *lists, const list_source *source, text_span text, failure *why) {
    const bool hunspell = strcasecmp(suffix_of(source->origin), ".dic") == 0;
    word_file file;
    ow_status status = OW_NO_MEMORY;
    if (word_file_parse(text, source->alphabet, hunspell, &file)) {
        status = api_lists_add(lists, source->name, source->alphabet,
                               (text_span){file.words, file.size});
        free(file.words);
    }
    if (source->log != NULL && status == OW_OK) {
        log_loaded(source, &file,
                   ow_dictionary_size(api_find_list(lists, source->name)->dictionary));
    }
    if (source->log != NULL && status != OW_NO_MEMORY) {
        log_skipped(source, &file);
    }
    if (status == OW_INVALID) {
        return FAIL(
            why, EXIT_BAD_SETTING,
            "The dictionary \"%.200s\" has no usable word. The first column must hold words of 1 "
            "to %d letters. For letters other than A-Z, list them in a file of the same "
            "name that ends in .alphabet.",
            source->origin, OW_MAX_LENGTH);
    }
    return status == OW_OK ||
           FAIL(why, EXIT_FAILURE, "Cannot load the dictionary: %s.", ow_status_text(status));
}

bool load_list_file(api_lists *lists, const char *name, const char *path, logger *log,
                    failure *why) {
    file_text text = {0};
    api_alphabet alphabet;
    const list_source source = {name, path, &alphabet, log};
    const bool loaded = read_utf8("dictionary", path, &text, why) &&
                        find_alphabet(path, &alphabet, why) &&
                        add_list(lists, &source, (text_span){text.bytes, text.size}, why);
    free(text.bytes);
    return loaded;
}

bool load_built_in_list(api_lists *lists, const char *name, text_span text, failure *why) {
    return add_list(lists, &(list_source){name, name, alphabet_a_to_z(), NULL}, text, why);
}
