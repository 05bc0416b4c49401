/* GET /dictionaries: the word lists, with their alphabets and sizes. */
#include "api/handlers.h"
#include "api/json/output.h"

#include <oddword/game.h>

static void put_sizes(api_output *out, cJSON *entry, const ow_dictionary *dictionary) {
    static const char *const keys[] = {"1", "2", "3", "4",  "5",  "6",
                                       "7", "8", "9", "10", "11", "12"};
    _Static_assert(COUNT_OF(keys) == OW_MAX_LENGTH, "each length has a key");
    put_integer(out, entry, "words", ow_dictionary_size(dictionary));
    cJSON *by_length = put_object(out, entry, "by_length");
    for (size_t length = 1; length <= OW_MAX_LENGTH; length++) {
        const size_t count = ow_dictionary_count(dictionary, length);
        if (count > 0) {
            put_integer(out, by_length, keys[length - 1], count);
        }
    }
}

api_reply serve_dictionaries(const api_request *request) {
    api_output out = output_begin();
    cJSON *entries = put_array(&out, out.root, "dictionaries");
    FOR_EACH_LIST (list, request->lists) {
        cJSON *entry = put_object(&out, entries, NULL);
        put_string(&out, entry, "name", list->name);
        put_boolean(&out, entry, "default", list == request->lists->standard);
        put_string(&out, entry, "alphabet", list->alphabet.whole.text);
        put_sizes(&out, entry, list->dictionary);
    }
    api_reply reply = {.status = 200, .content_type = "application/json"};
    return output_finish(&out, &reply) ? reply : api_no_memory_reply();
}
