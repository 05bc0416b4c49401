#include "app/word_lists.h"

#include <oddword/game.h>

#include <errno.h>
#include <string.h>

/* Far above any language's words; it stops a wrong path from filling the memory. */
enum { MAX_FILE_SIZE = 256 << 20, FIRST_CAPACITY = 1 << 16 };

/* Reads to the end, since a pipe tells no size. Returns an errno; the caller frees `*text`. */
static int read_all(FILE *file, char **text, size_t *size) {
    for (size_t capacity = FIRST_CAPACITY; capacity <= MAX_FILE_SIZE; capacity *= 2) {
        char *larger = realloc(*text, capacity);
        if (larger == NULL) {
            return ENOMEM;
        }
        *text = larger;
        *size += fread(*text + *size, 1, capacity - *size, file);
        if (*size < capacity) {
            return ferror(file) ? errno : 0;
        }
    }
    return EFBIG;
}

static bool loaded(ow_status status, failure *why) {
    return status == OW_OK ||
           FAIL(why, EXIT_FAILURE, "Cannot load the dictionary: %s.", ow_status_text(status));
}

static bool load_file(const char *path, ow_dictionary **dictionary, size_t *skipped, failure *why) {
    char *text = NULL;
    size_t size = 0;
    FILE *file = fopen(path, "rbe");
    const int error = file != NULL ? read_all(file, &text, &size) : errno;
    if (file != NULL) {
        fclose(file);
    }
    /* UTF-16 is full of NULs, and a stray line of it could pass for a word. */
    const bool is_text = size == 0 || memchr(text, '\0', size) == NULL;
    const ow_status status =
        error == 0 && is_text ? ow_dictionary_parse(text, size, dictionary, skipped) : OW_INVALID;
    free(text);

    if (error != 0) {
        return FAIL(why, EXIT_BAD_SETTING, "Cannot read the dictionary \"%.200s\": %s.", path,
                    strerror(error));
    }
    if (status == OW_INVALID) {
        return FAIL(why, EXIT_BAD_SETTING,
                    "The dictionary \"%.200s\" %s. Save it as UTF-8, with one word of 1 to %d "
                    "letters A-Z on each line.",
                    path, is_text ? "has no usable word" : "is UTF-16 or binary", OW_MAX_LENGTH);
    }
    return loaded(status, why);
}

void word_lists_free(api_lists *lists) {
    ow_dictionary_free(lists->dictionary);
}

bool word_lists_load(const app_settings *settings, logger *log, api_lists *lists, failure *why) {
    const char *path = settings->dictionary;
    ow_dictionary **dictionary = &lists->dictionary;
    if (path[0] == '\0') {
        return loaded(ow_dictionary_embedded(dictionary), why);
    }
    size_t skipped = 0;
    if (!load_file(path, dictionary, &skipped, why)) {
        return false;
    }
    const log_level level = skipped > 0 ? LOG_WARN : LOG_INFO;
    if (log_wants(log, level)) {
        log_line line;
        log_begin(&line, level, "dictionary loaded");
        log_text(&line, "file", path);
        log_number(&line, "words", ow_dictionary_size(*dictionary));
        log_number(&line, "skipped_lines", skipped);
        log_write(log, &line);
    }
    return true;
}
