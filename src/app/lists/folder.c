#include "app/lists/folder.h"

#include "api/spelling/excerpt.h"
#include "base/common.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

typedef struct {
    const char *folder;
    struct dirent **entries;
    size_t count;
} listing;

typedef struct {
    char text[PATH_MAX + NAME_MAX + 1];
} entry_path;

static entry_path path_of(const listing *files, const char *file) {
    entry_path path;
    snprintf(path.text, sizeof path.text, "%s/%s", files->folder, file);
    return path;
}

static text_span stem_of(const char *file) {
    return (text_span){file, (size_t)(suffix_of(file) - file)};
}

static bool is_list(const listing *files, const char *file) {
    static const char *const suffixes[] = {".txt", ".dic", ".csv", ".tsv"};
    for (size_t i = 0; i < COUNT_OF(suffixes); i++) {
        if (strcasecmp(suffix_of(file), suffixes[i]) == 0) {
            /* A broken link counts, so that it is reported. */
            struct stat status;
            return stat(path_of(files, file).text, &status) != 0 || !S_ISDIR(status.st_mode);
        }
    }
    return false;
}

/* Another file that holds a list of this one's name, or NULL. */
static const char *namesake_of(const listing *files, const char *file) {
    const text_span stem = stem_of(file);
    for (size_t i = 0; i < files->count; i++) {
        const char *other = files->entries[i]->d_name;
        if (other != file && strncmp(other, file, stem.size) == 0 &&
            stem_of(other).size == stem.size && is_list(files, other)) {
            return other;
        }
    }
    return NULL;
}

static bool load_entry(api_lists *lists, const listing *files, const char *file, logger *log,
                       failure *why) {
    const text_span stem = stem_of(file);
    if (printable_size(stem) < stem.size) {
        return FAIL(why, EXIT_BAD_SETTING,
                    "The name of \"%s\" in \"%.200s\" is not printable UTF-8. Rename the file.",
                    api_excerpt_of(file).text, files->folder);
    }
    const char *namesake = namesake_of(files, file);
    if (namesake != NULL) {
        return FAIL(why, EXIT_BAD_SETTING,
                    "\"%.100s\" and \"%.100s\" in \"%.200s\" would be lists of the same name. "
                    "Rename or remove one.",
                    file, namesake, files->folder);
    }
    char name[NAME_MAX + 1];
    snprintf(name, sizeof name, "%.*s", (int)stem.size, stem.bytes);
    return load_list_file(lists, name, path_of(files, file).text, log, why);
}

static void warn(logger *log, const char *message, const char *path) {
    if (log_wants(log, LOG_WARN)) {
        log_line line;
        log_begin(&line, LOG_WARN, message);
        log_text(&line, "file", path);
        log_write(log, &line);
    }
}

static bool load_entries(api_lists *lists, const listing *files, logger *log, failure *why) {
    bool found = false;
    for (size_t i = 0; i < files->count; i++) {
        const char *file = files->entries[i]->d_name;
        if (is_list(files, file)) {
            found = true;
            if (!load_entry(lists, files, file, log, why)) {
                return false;
            }
        } else if (strcasecmp(suffix_of(file), ".alphabet") == 0 &&
                   namesake_of(files, file) == NULL) {
            warn(log, "no word list has this alphabet's name", path_of(files, file).text);
        }
    }
    if (!found) {
        warn(log, "the folder has no .txt, .dic, .csv or .tsv file", files->folder);
    }
    return true;
}

/* Editors, macOS and Kubernetes leave hidden files and folders beside the real ones. */
static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

bool load_list_folder(api_lists *lists, const char *folder, logger *log, failure *why) {
    listing files = {.folder = folder};
    const int count = scandir(folder, &files.entries, is_visible, alphasort);
    if (count < 0) {
        return FAIL(why, EXIT_BAD_SETTING, "Cannot read the folder of dictionaries \"%.200s\": %s.",
                    folder, strerror(errno));
    }
    files.count = (size_t)count;
    const bool loaded = load_entries(lists, &files, log, why);
    for (size_t i = 0; i < files.count; i++) {
        free(files.entries[i]);
    }
    free(files.entries);
    return loaded;
}
