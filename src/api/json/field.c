#include "api/json/field.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static api_pointer name_of(const api_field *field) {
    return field->parent == NULL ? (api_pointer){"The body"} : pointer_to(field);
}

static const char *type_of(const cJSON *value) {
    if (cJSON_IsObject(value)) {
        return "an object";
    }
    if (cJSON_IsArray(value)) {
        return "an array";
    }
    if (cJSON_IsString(value)) {
        return "a string";
    }
    if (cJSON_IsNumber(value)) {
        return "a number";
    }
    return cJSON_IsBool(value) ? "a boolean" : "null";
}

bool expect_type(api_call *call, const api_field *field, cJSON_bool (*is_right)(const cJSON *),
                 const char *type) {
    if (field->value == NULL) {
        return REFUSE(call, PROBLEM_INVALID_FIELD, field, "%s is missing. Send %s.",
                      name_of(field).text, type);
    }
    return is_right(field->value) ||
           REFUSE(call, PROBLEM_INVALID_FIELD, field, "%s must be %s, not %s.", name_of(field).text,
                  type, type_of(field->value));
}

static bool refuse_unknown(api_call *call, const api_field *member, const char *const names[],
                           size_t count) {
    char known[256] = "";
    for (size_t i = 0; i < count; i++) {
        const size_t used = strlen(known);
        snprintf(known + used, sizeof known - used, "%s%s", i > 0 ? ", " : "", names[i]);
    }
    return REFUSE(call, PROBLEM_INVALID_FIELD, member,
                  "There is no field \"%s\" here. The fields are: %s.",
                  api_excerpt_of(member->key).text, known);
}

bool read_object(api_call *call, const api_field *object, const char *const names[], size_t count,
                 api_field members[]) {
    for (size_t i = 0; i < count; i++) {
        members[i] = (api_field){.parent = object, .key = names[i]};
    }
    if (!expect_type(call, object, cJSON_IsObject, "an object")) {
        return false;
    }
    /* cJSON's own look-up ignores case and hides repeats. */
    uint32_t seen = 0;
    for (const cJSON *value = object->value->child; value != NULL; value = value->next) {
        const api_field member = {.value = value, .parent = object, .key = value->string};
        size_t i = 0;
        while (i < count && strcmp(names[i], member.key) != 0) {
            i++;
        }
        if (i == count) {
            return refuse_unknown(call, &member, names, count);
        }
        if (seen >> i & 1) {
            return REFUSE(call, PROBLEM_INVALID_FIELD, &member,
                          "The field \"%s\" appears twice. Send it once.", names[i]);
        }
        seen |= UINT32_C(1) << i;
        members[i].value = cJSON_IsNull(value) ? NULL : value;
    }
    return true;
}

bool read_array(api_call *call, const api_field *field, size_t min_size, size_t max_size,
                size_t *size) {
    if (!expect_type(call, field, cJSON_IsArray, "an array")) {
        return false;
    }
    *size = (size_t)cJSON_GetArraySize(field->value);
    return (*size >= min_size && *size <= max_size) ||
           REFUSE(call, PROBLEM_INVALID_FIELD, field, "%s must have %zu to %zu items, not %zu.",
                  name_of(field).text, min_size, max_size, *size);
}

bool read_integer(api_call *call, const api_field *field, int64_t min, int64_t max,
                  int64_t *value) {
    if (!expect_type(call, field, cJSON_IsNumber, "a whole number")) {
        return false;
    }
    /* cJSON's valueint saturates and truncates. */
    const double number = field->value->valuedouble;
    if (!(number >= (double)min && number <= (double)max) || number != (double)(int64_t)number) {
        return REFUSE(call, PROBLEM_INVALID_FIELD, field,
                      "%s must be a whole number from %" PRId64 " to %" PRId64 ", not %.17g.",
                      name_of(field).text, min, max, number);
    }
    *value = (int64_t)number;
    return true;
}

bool read_switch(api_call *call, const api_field *field, bool *value) {
    if (field->value == NULL) {
        return true;
    }
    *value = cJSON_IsTrue(field->value);
    return expect_type(call, field, cJSON_IsBool, "true or false");
}

bool read_string(api_call *call, const api_field *field, const char **value) {
    if (!expect_type(call, field, cJSON_IsString, "a string")) {
        return false;
    }
    *value = field->value->valuestring;
    return true;
}

bool read_text(api_call *call, const api_field *field, size_t max_size, api_problem_kind too_long,
               text_span *text) {
    const char *string = NULL;
    if (!read_string(call, field, &string)) {
        return false;
    }
    *text = owi_trim(span_of(string));
    return text->size <= max_size ||
           REFUSE(call, too_long, field,
                  "%s is far too long: it has %zu bytes, and the limit is %zu.",
                  name_of(field).text, text->size, max_size);
}

bool check_word_length(api_call *call, const api_field *field, size_t length, size_t max_length) {
    if (length == 0) {
        return REFUSE(call, PROBLEM_INVALID_WORD, field,
                      "%s is empty. Send its letters, or leave it out.", name_of(field).text);
    }
    return length <= max_length ||
           REFUSE(call, PROBLEM_WORD_TOO_LONG, field,
                  "\"%s\" has %zu letters. This route takes at most %zu.",
                  api_excerpt_of(field->value->valuestring).text, length, max_length);
}

bool read_word(api_call *call, const api_field *field, api_spelling spelling, size_t max_length,
               char *word) {
    text_span letters;
    if (!read_text(call, field, MAX_TEXT_SIZE, PROBLEM_WORD_TOO_LONG, &letters)) {
        return false;
    }
    if (spelling == SPELLING_STRICT) {
        letters = span_of(field->value->valuestring);
    }
    for (size_t i = 0; i < letters.size; i++) {
        const char letter = letters.bytes[i];
        if (!is_letter(letter) || (spelling == SPELLING_STRICT && letter != upper_case(letter))) {
            return REFUSE(call, PROBLEM_INVALID_WORD, field,
                          "Character %zu of \"%s\" is not %s from A to Z. Use only those.", i + 1,
                          api_excerpt_of_span(letters).text,
                          spelling == SPELLING_STRICT ? "an upper-case letter" : "a letter");
        }
    }
    if (!check_word_length(call, field, letters.size, max_length)) {
        return false;
    }
    for (size_t i = 0; i < letters.size; i++) {
        word[i] = upper_case(letters.bytes[i]);
    }
    word[letters.size] = '\0';
    return true;
}
