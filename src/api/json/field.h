/* Typed readers for the values of a body. Each returns false after refusing the call with a
 * pointer to the field. A missing field is refused too: for an optional one, test `value` first. */
#ifndef ODDWORD_API_JSON_FIELD_H
#define ODDWORD_API_JSON_FIELD_H

#include "api/call.h"

/* `type` words what `is_right` accepts, such as "an array". */
bool expect_type(api_call *call, const api_field *field, cJSON_bool (*is_right)(const cJSON *),
                 const char *type);

/* Finds the members called `names` and puts them in `members`, in the same order. Refuses any
 * other key, and a repeated one. `object` must outlive the members. */
bool read_object(api_call *call, const api_field *object, const char *const names[], size_t count,
                 api_field members[]);

bool read_array(api_call *call, const api_field *field, size_t min_size, size_t max_size,
                size_t *size);
bool read_integer(api_call *call, const api_field *field, int64_t min, int64_t max, int64_t *value);
bool read_string(api_call *call, const api_field *field, const char **value);

/* Spelling is slow, so a text is measured first. Any word or alphabet fits in MAX_TEXT_SIZE bytes.
 */
enum { MAX_TEXT_SIZE = 1024 };

/* Reads a string that is to be spelt, without the spaces around it. More than `max_size` bytes are
 * the problem `too_long`, whose detail repeats none of them. */
bool read_text(api_call *call, const api_field *field, size_t max_size, api_problem_kind too_long,
               text_span *text);

/* An optional true or false: a missing field leaves `*value` as it is. */
bool read_switch(api_call *call, const api_field *field, bool *value);

typedef enum {
    SPELLING_STRICT,  /* A-Z and nothing else */
    SPELLING_LENIENT, /* either case, with any spaces around */
} api_spelling;

/* Reads 1 to `max_length` letters A-Z into `word`, in upper case and with a NUL after them. This is
 * for the contest problems; whole games have api/game/words.h. */
bool read_word(api_call *call, const api_field *field, api_spelling spelling, size_t max_length,
               char *word);

/* Refuses a string that has no letters, or too many. */
bool check_word_length(api_call *call, const api_field *field, size_t length, size_t max_length);

static inline api_field first_item(const api_field *array) {
    return (api_field){.value = array->value != NULL ? array->value->child : NULL, .parent = array};
}

/* Declares `item`, an api_field. The array has passed read_array, or is missing. */
#define FOR_EACH_ITEM(item, array)                                                                 \
    for (api_field item = first_item(array); (item).value != NULL;                                 \
         (item).value = (item).value->next, (item).index++)

#endif
