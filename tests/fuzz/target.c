#include "fuzz/target.h"

#include "api/api.h"
#include "fuzz/answers.h"
#include "support/lists.h"

#include <string.h>

/* A slow game is stopped after this many polls: the same point in every run, unlike a deadline. */
enum { POLLS = 3 };

static const struct {
    const char *path;
    void (*check)(const cJSON *request, const cJSON *reply);
} checks[] = {
    {"/solve", check_words},
    {"/matches", check_words},
    {"/hint", check_hint},
    {"/explain", check_explanation},
    {"/answer", check_verdict},
    {"/steps", check_steps},
    {"/secret", check_secret},
    {"/riddle", check_riddle},
    {"/puzzles/freecell-statistics", check_freecell},
    {"/puzzles/killer-word", check_killers},
    {"/puzzles/pseudominion", check_score},
    {"/puzzles/grid-escape", check_grid},
    {"/puzzles/parcel-posts", check_posts},
    {"/puzzles/sheepwalking", check_sheep},
    {"/puzzles/war-of-the-words", check_war_word},
};

static api_stop_reason count_down(void *context) {
    long *polls_left = context;
    return --*polls_left < 0 ? API_STOP_DEADLINE : API_STOP_NONE;
}

static char *render_metrics(void *context) {
    (void)context;
    return strdup("up 1\n");
}

static void check_answer(const api_request *request, const cJSON *reply) {
    size_t i = 0;
    while (i < COUNT_OF(checks) && strcmp(checks[i].path, request->path) != 0) {
        i++;
    }
    REQUIRE(i < COUNT_OF(checks));
    cJSON *body = cJSON_ParseWithLength(request->body, request->size);
    REQUIRE(cJSON_IsObject(body));
    checks[i].check(body, reply);
    cJSON_Delete(body);
}

static void check_reply(const api_request *request, const api_reply *reply, bool stopped) {
    cJSON *json = cJSON_ParseWithLength(reply->body, reply->size);
    const char *rule = broken_rule(reply, json);
    if (rule != NULL) {
        fprintf(stderr, "%.*s breaks the rule that %s\n", (int)reply->size, reply->body, rule);
        abort();
    }
    /* A 500 would mean that a request passed the field readers and the library refused it. */
    REQUIRE(reply->status != 500);
    REQUIRE((reply->status == 504) == stopped);
    if (reply->status == 200) {
        check_answer(request, json);
    }
    cJSON_Delete(json);
}

static void check_request(const char *path, text_span body) {
    long polls_left = POLLS;
    const api_request request = {.path = path,
                                 .body = body.bytes,
                                 .size = body.size,
                                 .should_stop = count_down,
                                 .context = &polls_left,
                                 .lists = sample_lists(),
                                 .render_metrics = render_metrics};

    const api_route *route = api_find_route(path);
    api_reply reply = route != NULL ? api_handle(route, &request) : api_not_found_reply(path);
    if (route != NULL && route->method == API_GET && reply.status == 200) {
        REQUIRE(reply.content_type != NULL && reply.size > 0);
    } else {
        check_reply(&request, &reply, polls_left < 0);
    }
    api_reply_free(&reply);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char word_file[] = "words:";
    const char *input = (const char *)data;
    const char *line_end = size > 0 ? memchr(input, '\n', size) : NULL;
    if (line_end == NULL) {
        return 0;
    }
    char *line = strndup(input, (size_t)(line_end - input));
    REQUIRE(line != NULL);
    const text_span rest = {line_end + 1, (size_t)(input + size - line_end - 1)};
    if (strncmp(line, word_file, strlen(word_file)) == 0) {
        check_word_file(line + strlen(word_file), rest);
    } else {
        check_request(line, rest);
    }
    free(line);
    return 0;
}
