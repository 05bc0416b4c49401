/* Bodies as people send them, and the places where cJSON alone would give a wrong answer. */
#include "support/calls.h"

#include <string.h>

START_TEST(layout_makes_no_difference) {
    static const char *const bodies[] = {
        "\xEF\xBB\xBF{'odd':['Q']}",
        "\xEF\xBB\xBF\r\n{\r\n\t'odd' : [ 'Q' ]\r\n}\r\n",
        "{'\\u006fdd':['\\u0051']}",
    };
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        expect_reply("/solve", bodies[i], "{'count':1,'words':['Q']}");
    }
}
END_TEST

START_TEST(bad_syntax_is_refused_with_its_place) {
    EXPECT_REFUSALS("/solve", {"", "malformed_json", "", "empty"},
                    {" \n", "malformed_json", "", "line "},
                    {"\xEF\xBB\xBF", "malformed_json", "", "line 1"},
                    {"odd=Q", "malformed_json", "", "line 1, column 1 (byte 0)"},
                    {"{\n'odd':[Q]}", "malformed_json", "", "line 2, column 8 (byte 9)"},
                    {"{'odd':['Q',]}", "malformed_json", "", "stray comma"},
                    {"{'odd':['Q'],", "malformed_json", "", "line 1"},
                    {"{'odd':['Q']}{}", "malformed_json", "", "(byte 13): text follows"},
                    {"{'odd':['Q']},", "malformed_json", "", "(byte 13): text follows"},
                    {"{'odd':['Q']} \x1A", "malformed_json", "", "text follows"},
                    {"['Q']", "invalid_field", "", "The body must be an object, not an array"},
                    {"null", "invalid_field", "", "not null"});
}
END_TEST

START_TEST(another_format_is_named) {
    EXPECT_REFUSALS("/solve", {"odd=Q", "malformed_json", "", "URL-encoded form"},
                    {"odd%5B0%5D=Q&even[]=A", "malformed_json", "", "URL-encoded form"},
                    {"%7B%22odd%22%3A%5B%22Q%22%5D%7D", "malformed_json", "", "URL-encoded form"},
                    {"--x\r\nContent-Disposition: form-data", "malformed_json", "", "multipart"},
                    {"\x78\x9C\xAB\x56", "malformed_json", "", "compressed"},
                    {"{'odd'=['Q']}", "malformed_json", "", "not valid JSON"});
    static const char gzip[] = "\x1F\x8B\x08\0\0\0\0\0";
    const api_request request = request_of("/solve", gzip, sizeof gzip - 1);
    expect_problem(send_request(&request), (refusal){"gzip", "malformed_json", "", "gzip"});
}
END_TEST

START_TEST(every_route_refuses_every_cut_body) {
    const api_route *route = &api_routes[_i];
    const api_request whole = sample_for(route);
    const char *body = text_of("%.*s", (int)whole.size, whole.size > 0 ? whole.body : "");
    ck_assert_uint_eq(send_request(&whole).status, 200);
    for (size_t size = 0; size < whole.size; size++) {
        const api_request cut = request_of(route->path, body, size);
        ck_assert_uint_eq(send_request(&cut).status, 400);
    }
}
END_TEST

START_TEST(nothing_cuts_a_string_short) {
    EXPECT_REFUSALS("/solve", {"{'odd':['Q\\u0000S']}", "malformed_json", "", "byte 10"},
                    {"{'odd\\u0000s':['Q']}", "malformed_json", "", "byte 5"},
                    {"{'odd':['Q\\uZZZZ']}", "malformed_json", "", "hex digits"},
                    {"{'odd':['Q\\u00", "malformed_json", "", "hex digits"},
                    {"{'odd':['Q\\", "malformed_json", "", "line 1"},
                    {"{'odd':['Q\\ud800']}", "malformed_json", "", "line 1"},
                    {"{'odd':['Q\\\\u0000']}", "invalid_word", "/odd/0", "Character 2"});

    static const char raw[] = "{'odd':['Q\0S']}";
    const api_request request = request_of("/solve", raw, sizeof raw - 1);
    expect_problem(send_request(&request), (refusal){raw, "malformed_json", "", "NUL"});

    static const char wide[] = "\xFF\xFE{\0}\0";
    const api_request utf16 = request_of("/solve", wide, sizeof wide - 1);
    expect_problem(send_request(&utf16), (refusal){wide, "malformed_json", "", "UTF-16"});
}
END_TEST

START_TEST(keys_are_exact_and_single) {
    EXPECT_REFUSALS("/solve", {"{'odd':['A'],'odd':['B']}", "invalid_field", "/odd", "twice"},
                    {"{'odd':null,'odd':['B']}", "invalid_field", "/odd", "twice"},
                    {"{'Odd':['A']}", "invalid_field", "/Odd", "no field"},
                    {"{'odd':['A'],'evens':null}", "invalid_field", "/evens", "no field"},
                    {"{'':1}", "invalid_field", "/", "no field"},
                    {"{'a/b~c':1}", "invalid_field", "/a~1b~0c", "a/b~c"});
}
END_TEST

/* The client checks that each of these replies is valid JSON in printable UTF-8. */
START_TEST(client_text_comes_back_short_and_plain) {
    const char *flood = repeated("~", 500);
    EXPECT_REFUSALS(
        "/solve", {"{'odd':['CAF\xC9']}", "invalid_word", "/odd/0", "\"CAF?\""},
        {"{'odd':['CAF\xC3\x89S']}", "invalid_word", "/odd/0", "\"CAFÉS\""},
        {"{'odd':['\\ud83d\\ude00']}", "invalid_word", "/odd/0", "\"😀\""},
        {"{'odd':['A\\u202e\\u0085\\u2028']}", "invalid_word", "/odd/0", "\"A???\""},
        {"{'odd':['\xED\xA0\x80']}", "invalid_word", "/odd/0", "\"???\""},
        {text_of("{'odd':['%s']}", repeated("я", 50)), "invalid_word", "/odd/0", "я...\""},
        {"{'odd':['A\\n\\u001b\x7F']}", "invalid_word", "/odd/0", "\"A???\""},
        {"{'odd':['%s%n\\'']}", "invalid_word", "/odd/0", "%s%n\""},
        {"{'\xFF\xC0':1}", "invalid_field", "/??", "no field"},
        {text_of("{'odd':['%s']}", flood), "invalid_word", "/odd/0", "...\""});
    ck_assert_uint_lt(strlen(post("/solve", text_of("{'%s':1}", flood)).text), 400);
}
END_TEST

START_TEST(integers_are_whole_and_in_range) {
    expect_reply("/matches", "{'length':10e-1,'limit':-0.0}",
                 "{'count':26,'words':[],'next':null}");
    EXPECT_REFUSALS("/matches", {"{'length':2.5}", "invalid_field", "/length", "not 2.5"},
                    {"{'length':4294967299}", "invalid_field", "/length", "not 4294967299"},
                    {"{'length':1e999}", "invalid_field", "/length", "whole number"},
                    {"{'length':-1e300}", "invalid_field", "/length", "whole number"},
                    {"{'length':true}", "invalid_field", "/length", "not a boolean"},
                    {"{'length':NaN}", "malformed_json", "", "byte 10"},
                    {"{'length':0x3}", "malformed_json", "", "byte 11"});
}
END_TEST

START_TEST(the_deepest_and_widest_bodies_are_refused) {
    enum { SIZE = 262144 };
    static char deep[SIZE + 1];
    memset(deep, '[', SIZE);
    static char closed[2 * 999 + 1];
    memset(closed, '[', 999);
    memset(closed + 999, ']', 999);
    EXPECT_REFUSALS(
        "/solve", {deep, "malformed_json", "", "nested too deeply"},
        {text_of("{'odd':%s}", closed), "invalid_field", "/odd/0", "not an array"},
        {text_of("{'odd':[%s]}", repeated("0", 130000)), "too_many_guesses", "", "130000"});
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, layout_makes_no_difference);
    tcase_add_test(tests, bad_syntax_is_refused_with_its_place);
    tcase_add_test(tests, another_format_is_named);
    tcase_add_loop_test(tests, every_route_refuses_every_cut_body, 0, (int)api_route_count);
    tcase_add_test(tests, nothing_cuts_a_string_short);
    tcase_add_test(tests, keys_are_exact_and_single);
    tcase_add_test(tests, client_text_comes_back_short_and_plain);
    tcase_add_test(tests, integers_are_whole_and_in_range);
    tcase_add_test(tests, the_deepest_and_widest_bodies_are_refused);
}
