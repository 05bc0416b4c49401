#include "support/contract.h"

#include "base/common.h"

#include <string.h>
#include <utf8proc.h>

/* Spelled out, so that a change to the service's own table shows as a failure. */
static const struct {
    unsigned status;
    const char *code;
} problems[] = {
    {400, "malformed_json"},   {400, "bad_request"},
    {404, "not_found"},        {405, "method_not_allowed"},
    {413, "body_too_large"},   {422, "invalid_field"},
    {422, "invalid_word"},     {422, "word_too_long"},
    {422, "length_mismatch"},  {422, "no_guesses"},
    {422, "too_many_guesses"}, {422, "too_many_matches"},
    {500, "internal"},         {503, "overloaded"},
    {503, "shutting_down"},    {504, "timeout"},
};

static const char *broken_problem_rule(const api_reply *reply, const cJSON *json) {
    bool known = false;
    for (size_t i = 0; i < COUNT_OF(problems); i++) {
        known |= problems[i].status == reply->status &&
                 strcmp(problems[i].code, text_at(json, "code")) == 0;
    }
    if (!known || number_at(json, "status") != reply->status) {
        return "the status and the code belong together";
    }
    static const char contract[] = "/openapi.yaml#";
    const char *type = text_at(json, "type");
    if (strncmp(type, contract, strlen(contract)) != 0 ||
        strcmp(type + strlen(contract), text_at(json, "code")) != 0) {
        return "the type is the code's place in the contract";
    }
    const char *detail = text_at(json, "detail");
    if (*text_at(json, "title") == '\0' || *detail == '\0' || detail[strlen(detail) - 1] != '.') {
        return "a problem has a title, and a detail that is not cut short";
    }
    if (member(json, "pointer") != NULL && *text_at(json, "pointer") != '/') {
        return "a pointer begins with a slash";
    }
    return NULL;
}

static bool is_plain_utf8(const char *text, size_t size) {
    for (const char *end = text + size; text < end;) {
        int32_t code = 0;
        const utf8proc_ssize_t taken = utf8proc_iterate((const uint8_t *)text, end - text, &code);
        if (taken <= 0 || (code != ' ' && strchr("CZ", *utf8proc_category_string(code)) != NULL)) {
            return false;
        }
        text += taken;
    }
    return true;
}

const char *broken_rule(const api_reply *reply, const cJSON *json) {
    if (reply->size == 0 || reply->body[reply->size - 1] != '\n') {
        return "the body ends in a newline";
    }
    if (!is_plain_utf8(reply->body, reply->size - 1)) {
        return "the body is UTF-8 with no control character";
    }
    if (!cJSON_IsObject(json)) {
        return "the body is a JSON object";
    }
    const bool failed = reply->status != 200;
    if (strcmp(reply->content_type, failed ? "application/problem+json" : "application/json") !=
        0) {
        return "the content type follows the status";
    }
    return failed ? broken_problem_rule(reply, json) : NULL;
}
