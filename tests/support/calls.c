#include "support/calls.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

enum { MAX_BODY = 1 << 22, MAX_KEPT = 1 << 16 };

/* Reachable to the end, so that LeakSanitizer reports only what the service lost. */
static void *keep(void *block) {
    static void *volatile kept[MAX_KEPT];
    static size_t count;
    ck_assert_uint_lt(count, MAX_KEPT);
    kept[count] = block;
    return kept[count++];
}

char *text_of(const char *format, ...) {
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    const int size = vasprintf(&text, format, arguments);
    va_end(arguments);
    ck_assert_int_ge(size, 0);
    return keep(text);
}

const char *repeated(const char *item, size_t count) {
    char *text = keep(calloc(count + 1, strlen(item) + 1));
    char *end = text;
    for (size_t i = 0; i < count; i++) {
        end += sprintf(end, "%s%s", i > 0 ? "," : "", item);
    }
    return text;
}

const char *guesses_of(game_shape shape, uint64_t seed) {
    made_game made;
    make_game(&made, shape, &(random_stream){seed});
    const char *sides[] = {[OW_EVEN] = "", [OW_ODD] = ""};
    for (size_t i = 0; i < made.game.guess_count; i++) {
        const char **side = &sides[made.guesses[i].answer];
        *side = text_of("%s%s'%s'", *side, **side != '\0' ? "," : "", made.guesses[i].word.text);
    }
    return text_of("'even':[%s],'odd':[%s]", sides[OW_EVEN], sides[OW_ODD]);
}

static char *with_double_quotes(char *text, size_t size) {
    for (size_t i = 0; i < size; i++) {
        text[i] = (char)(text[i] == '\'' ? '"' : text[i]);
    }
    return text;
}

static char *render_metrics(void *context) {
    (void)context;
    static const char metrics[] = "up 1\n";
    char *text = malloc(sizeof metrics);
    return text != NULL ? memcpy(text, metrics, sizeof metrics) : NULL;
}

api_request request_of(const char *path, const char *body, size_t size) {
    static char *room;
    if (room == NULL) {
        room = mmap(NULL, (size_t)MAX_BODY * 2, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        ck_assert_int_eq(mprotect(room, MAX_BODY, PROT_READ | PROT_WRITE), 0);
    }
    ck_assert_uint_le(size, MAX_BODY);
    return (api_request){
        .path = path,
        .body =
            size > 0 ? with_double_quotes(memcpy(room + MAX_BODY - size, body, size), size) : NULL,
        .size = size,
        .lists = sample_lists(),
        .render_metrics = render_metrics,
    };
}

response receive(api_reply reply) {
    response got = {.status = reply.status,
                    .content_type = reply.content_type,
                    .headers = reply.headers,
                    .text = text_of("%.*s", (int)reply.size, reply.body)};
    if (reply.status != 200 || strstr(reply.content_type, "json") != NULL) {
        got.json = keep(cJSON_ParseWithOpts(got.text, NULL, true));
        const char *rule = broken_rule(&reply, got.json);
        ck_assert_msg(rule == NULL, "%.400s breaks the rule that %s", got.text, rule);
        got.text = text_of("%.*s", (int)reply.size - 1, reply.body);
    }
    api_reply_free(&reply);
    return got;
}

response send_request(const api_request *request) {
    const api_route *route = api_find_route(request->path);
    ck_assert_msg(route != NULL, "no route for %s", request->path);
    return receive(api_handle(route, request));
}

response post(const char *path, const char *body) {
    const api_request request = request_of(path, body, strlen(body));
    return send_request(&request);
}

void expect_reply(const char *path, const char *body, const char *expected) {
    const response got = post(path, body);
    expected = with_double_quotes(text_of("%s", expected), strlen(expected));
    ck_assert_msg(got.status == 200 && strcmp(got.text, expected) == 0,
                  "%s %.200s gave %.400s, not %.400s", path, body, got.text, expected);
}

void expect_problem(response got, refusal expected) {
    ck_assert_msg(strcmp(text_at(got.json, "code"), expected.code) == 0 &&
                      strcmp(text_at(got.json, "pointer"), expected.pointer) == 0 &&
                      strstr(text_at(got.json, "detail"), expected.cause) != NULL,
                  "%.200s gave %.600s, not %s at \"%s\" with \"%s\"", expected.body, got.text,
                  expected.code, expected.pointer, expected.cause);
}

void expect_refusals(const char *path, const refusal refusals[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        expect_problem(post(path, refusals[i].body), refusals[i]);
    }
}

const char *header_of(response got, const char *name) {
    for (const api_header *at = got.headers; at != NULL && at->name != NULL; at++) {
        if (strcmp(at->name, name) == 0) {
            return at->value;
        }
    }
    return "";
}

api_request sample_for(const api_route *route) {
    static const char *const bodies[][2] = {
        {"/solve", "{" DAY_GUESSES "}"},
        {"/matches", "{'odd':['CODER'],'pattern':'[AB]....','exclude':['AAAAR'],'letters':true}"},
        {"/hint", "{'even':['DAY'],'odd':['SAY'],'to_win':true}"},
        {"/explain", "{'odd':['AB','BC','CA'],'exclude':['AA']}"},
        {"/answer", "{'secret':'coder','guess':'cider','dictionary':true}"},
        {"/steps", "{" DAY_GUESSES "}"},
        {"/secret", "{'length':5,'seed':'2027-01-01'}"},
        {"/riddle", "{'length':3,'seed':'2027-01-01'}"},
        {"/puzzles/freecell-statistics",
         "{'max_games_today':4,'percent_today':75,'percent_overall':9}"},
        {"/puzzles/killer-word", "{'words':['ox','ax'],'orders':['abcdefghijklmnopqrstuvwxyz']}"},
        {"/puzzles/pseudominion", "{'hand':[{'draw':1,'score':2,'turns':0}]}"},
        {"/puzzles/grid-escape", "{'rows':2,'columns':2,'escapes':1}"},
        {"/puzzles/parcel-posts", "{'heights':[1,3,1,3,1]}"},
        {"/puzzles/sheepwalking", "{'x':3,'y':-2}"},
        {"/puzzles/war-of-the-words", "{'turns':['BADGE','CHIEF']}"},
    };
    if (route->method == API_GET) {
        return request_of(strcmp(route->path, "/web/*") == 0 ? "/web/main.js" : route->path, "", 0);
    }
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        if (strcmp(bodies[i][0], route->path) == 0) {
            return request_of(route->path, bodies[i][1], strlen(bodies[i][1]));
        }
    }
    ck_abort_msg("%s needs a sample request", route->path);
    return (api_request){0};
}
