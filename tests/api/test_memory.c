/* Fails each allocation of a request in turn. The linker sends the service's calls here (--wrap);
 * cJSON, being a shared library, comes through its hooks. */
#include "support/calls.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

/* Counting is on only inside the service, since Check allocates too. */
static struct {
    bool counting;
    long asked;
    long first_failure;
    long last_failure;
    long live;
} heap;

static bool must_fail(void) {
    if (!heap.counting) {
        return false;
    }
    const long number = heap.asked++;
    const bool failing = number >= heap.first_failure && number <= heap.last_failure;
    errno = failing ? ENOMEM : errno;
    return failing;
}

static void *counted(void *block) {
    heap.live += heap.counting && block != NULL;
    return block;
}

/* The linker fixes the symbols' names, which C reserves; labels keep them out of the source. */
#define WRAP(type, name, ...)                                                                      \
    type real_##name(__VA_ARGS__) __asm__("__real_" #name);                                        \
    type wrap_##name(__VA_ARGS__) __asm__("__wrap_" #name);                                        \
    type wrap_##name(__VA_ARGS__)

WRAP(void *, malloc, size_t size) {
    return must_fail() ? NULL : counted(real_malloc(size));
}

WRAP(void *, calloc, size_t count, size_t size) {
    return must_fail() ? NULL : counted(real_calloc(count, size));
}

WRAP(void *, aligned_alloc, size_t alignment, size_t size) {
    return must_fail() ? NULL : counted(real_aligned_alloc(alignment, size));
}

WRAP(void *, realloc, void *block, size_t size) {
    if (block == NULL) {
        return wrap_malloc(size);
    }
    return must_fail() ? NULL : real_realloc(block, size);
}

WRAP(void, free, void *block) {
    heap.live -= heap.counting && block != NULL;
    real_free(block);
}

static response send_failing(const api_request *request, long first, long last) {
    const api_route *route = api_find_route(request->path);
    heap.asked = heap.live = 0;
    heap.first_failure = first;
    heap.last_failure = last;
    heap.counting = true;
    const api_reply reply = api_handle(route, request);
    heap.counting = false;
    ck_assert_msg(heap.live == reply.owns_body, "%s holds %ld blocks after failure %ld",
                  request->path, heap.live, first);
    return receive(reply);
}

/* Returns the number of allocations that the request makes. */
static long check_failures(api_request request, unsigned status) {
    cJSON_InitHooks(&(cJSON_Hooks){wrap_malloc, wrap_free});
    const response clean = send_failing(&request, LONG_MAX, LONG_MAX);
    ck_assert_uint_eq(clean.status, status);
    const long allocations = heap.asked;
    for (long failure = 0; failure < allocations; failure++) {
        const refusal internal = {text_of("%s, failure %ld,", request.path, failure), "internal",
                                  "", "memory"};
        expect_problem(send_failing(&request, failure, LONG_MAX), internal);

        /* A refusal never needed the reply that was begun for it. */
        const response once = send_failing(&request, failure, failure);
        if (status == 200 || strcmp(once.text, clean.text) != 0) {
            expect_problem(once, internal);
        }
    }
    return allocations;
}

static void check_body(const char *path, const char *body, unsigned status) {
    ck_assert_int_gt(check_failures(request_of(path, body, strlen(body)), status), 0);
}

START_TEST(every_route_survives) {
    const api_route *route = &api_routes[_i];
    const long allocations = check_failures(sample_for(route), 200);
    ck_assert(allocations > 0 || route->method == API_GET);
}
END_TEST

/* Between them, these reach each of the solver's methods. */
START_TEST(larger_games_survive) {
    static const char *const paths[] = {"/matches", "/hint", "/explain"};
    static const game_shape shapes[] = {
        {.length = 9, .guess_count = 10},
        {.length = 7, .guess_count = 24},
        {.length = 6, .guess_count = 30, .answers = ANSWERS_RANDOM},
    };
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        check_body(paths[_i],
                   text_of("{%s%s}", guesses_of(shapes[i], 1), _i == 0 ? ",'limit':5" : ""), 200);
    }
    check_body(paths[_i], "{'odd':['CODER'],'dictionary':true}", 200);
    check_body(paths[_i], "{'odd':['QQQQQ','CODER'],'dictionary':true}", 200);
}
END_TEST

START_TEST(refusals_survive) {
    check_body("/solve", "{'odd':['Q'],]", 400);
    check_body("/solve", "{'odd':['Q']} and more", 400);
    check_body("/solve", "{'odd':['day']}", 422);
    check_body("/solve", "{'even':['DAY']}", 422);
    check_body("/puzzles/killer-word",
               "{'words':['a','A'],'orders':['abcdefghijklmnopqrstuvwxyz']}", 422);
    check_body("/web/missing", "", 404);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_route_survives, 0, (int)api_route_count);
    tcase_add_loop_test(tests, larger_games_survive, 0, 3);
    tcase_add_test(tests, refusals_survive);
}
