#include "api/json/parse.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

static bool is_json_space(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\n' || byte == '\r';
}

static const char *skip_space(const char *at, const char *end) {
    while (at < end && is_json_space(*at)) {
        at++;
    }
    return at;
}

static void note_malformed(api_call *call, const char *at, const char *cause) {
    const char *body = call->request->body;
    const char *line_start = body;
    size_t line = 1;
    for (const char *byte = body; byte < at; byte++) {
        if (*byte == '\n') {
            line++;
            line_start = byte + 1;
        }
    }
    note_problem(call, PROBLEM_MALFORMED_JSON, NULL, "At line %zu, column %zu (byte %zu): %s", line,
                 (size_t)(at - line_start) + 1, (size_t)(at - body), cause);
}

static bool is_nonzero_hex4(const char *at, const char *end) {
    if (end - at < 4 || memcmp(at, "0000", 4) == 0) {
        return false;
    }
    for (size_t i = 0; i < 4; i++) {
        if (!isxdigit((unsigned char)at[i])) {
            return false;
        }
    }
    return true;
}

/* cJSON ends a string at a NUL, raw or escaped, and reads a bad \u escape as one. It would take
 * "DAY\u0000S" for "DAY". */
static bool refuse_hidden_nul(api_call *call, const char *at, const char *end) {
    const char *nul = memchr(at, '\0', (size_t)(end - at));
    if (nul != NULL) {
        note_malformed(call, nul, "a NUL byte. Send the body as UTF-8, not UTF-16.");
        return true;
    }
    while ((at = memchr(at, '\\', (size_t)(end - at))) != NULL && end - at >= 2) {
        if (at[1] == 'u' && !is_nonzero_hex4(at + 2, end)) {
            note_malformed(call, at, "\\u needs four hex digits, other than 0000.");
            return true;
        }
        at += 2;
    }
    return false;
}

static bool begins_with(const char *body, size_t size, const char *beginning) {
    return size >= strlen(beginning) && memcmp(body, beginning, strlen(beginning)) == 0;
}

/* Whether the body begins with `name=`, as an HTML form does. */
static bool begins_with_form_field(const char *at, const char *end) {
    const char *name = at;
    while (at < end && (isalnum((unsigned char)*at) || (*at != '\0' && strchr("_-.%[]", *at)))) {
        at++;
    }
    return at > name && at < end && *at == '=';
}

/* What is wrong with a body that is plainly in another format, or NULL. No JSON begins so. */
static const char *other_format(const char *body, size_t size) {
    /* gzip, zstd, and deflate at each of its levels */
    static const char *const compressed[] = {"\x1F\x8B", "\x28\xB5\x2F\xFD", "\x78\x01",
                                             "\x78\x5E", "\x78\x9C",         "\x78\xDA"};
    for (size_t i = 0; i < COUNT_OF(compressed); i++) {
        if (begins_with(body, size, compressed[i])) {
            return "the body is compressed (gzip, deflate or zstd). Send the JSON uncompressed.";
        }
    }
    if (begins_with(body, size, "--")) {
        return "the body is a multipart form. Send one JSON object as the whole body: with curl, "
               "use -d in place of -F.";
    }
    if (begins_with_form_field(body, body + size) || begins_with(body, size, "%7B")) {
        return "the body is a URL-encoded form. Send one JSON object, such as {\"odd\":[\"Q\"]}.";
    }
    return NULL;
}

cJSON *parse_body(api_call *call) {
    const char *body = call->request->body;
    const size_t size = call->request->size;
    if (size == 0) {
        note_problem(call, PROBLEM_MALFORMED_JSON, NULL,
                     "The body is empty (byte 0). Send one JSON object.");
        return NULL;
    }
    const char *mistake = other_format(body, size);
    if (mistake != NULL) {
        note_malformed(call, body, mistake);
        return NULL;
    }
    const char *end = body + size;
    if (refuse_hidden_nul(call, body, end)) {
        return NULL;
    }

    /* Unless patched (CVE-2023-53154), cJSON reads one byte past an object that ends at a comma.
     * No document ends in one, so the verdict is the same without it. */
    const size_t safe_size = size - (end[-1] == ',');

    /* Only errno tells a failed allocation from a syntax error. */
    errno = 0;
    const char *stopped_at = body;
    cJSON *document = cJSON_ParseWithLengthOpts(body, safe_size, &stopped_at, false);
    if (document == NULL) {
        if (errno != ENOMEM) {
            note_malformed(call, stopped_at,
                           "this is not valid JSON, or is nested too deeply. Look for a missing "
                           "bracket, a stray comma, or quotes that are not plain double quotes.");
        }
        return NULL;
    }
    stopped_at = skip_space(stopped_at, end);
    if (stopped_at < end) {
        note_malformed(call, stopped_at, "text follows the JSON value. Send one object only.");
        cJSON_Delete(document);
        return NULL;
    }
    return document;
}
