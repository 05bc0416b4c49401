#include "app/lists/lists.h"

#include "api/screen.h"
#include "app/lists/folder.h"
#include "base/common.h"
#include "game/words/built_in.h"

/* What is known of the built-in lists, which are the first three. */
static void describe_built_in(api_lists *lists) {
    api_list *english = lists->first;
    api_list *common = english->next;
    api_list *secrets = common->next;
    lists->english = english;
    secrets->plurals = PLURALS_ALWAYS_DRAWN;
#ifndef ODDWORD_OWN_LIST
    english->plurals = common->plurals = PLURALS_NEVER_DRAWN;
    english->best_clues = common->best_clues = secrets->dictionary;
#endif
}

/* A build may embed its own list, so these too are read as files are. */
static bool load_built_in(api_lists *lists, failure *why) {
    static const char *const names[] = {
        [ENGLISH_LIST] = "english", [COMMON_LIST] = "common", [SECRETS_LIST] = "secrets"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const text_span text = {owi_word_lists[i].bytes, owi_word_lists[i].size};
        if (!load_built_in_list(lists, names[i], text, why)) {
            return false;
        }
    }
    describe_built_in(lists);
    return true;
}

static bool load_screen(api_lists *lists, const char *path, logger *log, failure *why) {
    char *words = NULL;
    size_t size = 0;
    if (!load_unspelt_words("screen", path, log, &words, &size, why)) {
        return false;
    }
    const ow_status status = api_lists_screen(lists, words, size);
    return status == OW_OK ||
           FAIL(why, EXIT_FAILURE, "Cannot load the screen: %s.", ow_status_text(status));
}

static bool load_default(api_lists *lists, const app_settings *settings, logger *log,
                         failure *why) {
    if (api_find_list(lists, "default") != NULL) {
        return FAIL(why, EXIT_BAD_SETTING,
                    "The list of --dictionary is named \"default\", and so is one in \"%.200s\". "
                    "Rename that file.",
                    settings->dictionaries);
    }
    if (settings->dictionary_repeated && log_wants(log, LOG_WARN)) {
        log_line line;
        log_begin(&line, LOG_WARN,
                  "only the last --dictionary counts; --dictionaries FOLDER loads several lists");
        log_text(&line, "file", settings->dictionary);
        log_write(log, &line);
    }
    return load_list_file(lists, "default", settings->dictionary, log, why);
}

bool word_lists_load(const app_settings *settings, logger *log, api_lists *lists, failure *why) {
    const bool has_folder = settings->dictionaries[0] != '\0';
    const bool has_default = settings->dictionary[0] != '\0';
    *lists = (api_lists){0};
    if (!load_built_in(lists, why) ||
        (has_folder && !load_list_folder(lists, settings->dictionaries, log, why)) ||
        (has_default && !load_default(lists, settings, log, why)) ||
        (settings->screen[0] != '\0' && !load_screen(lists, settings->screen, log, why))) {
        return false;
    }
    lists->standard = api_find_list(lists, has_default ? "default" : "english");
    return true;
}

void word_lists_free(api_lists *lists) {
    api_lists_free(lists);
}
