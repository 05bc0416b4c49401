/* Choosing a word list, and GET /dictionaries. */
#include "support/calls.h"

#include <string.h>

START_TEST(a_list_is_chosen_by_name_and_brings_its_alphabet) {
    expect_reply("/matches", "{'dictionary':'english','pattern':'Z....'}",
                 "{'count':1,'words':['ZEBRA'],'next':null}");
    expect_reply("/matches", "{'dictionary':'ru','odd':['слово'],'pattern':'[^я]....'}",
                 "{'count':1,'words':['СЛОВО'],'next':null}");
    expect_reply("/matches",
                 "{'dictionary':'es','length':2,'alphabet':'abcdefghijklmnñopqrstuvwxyz'}",
                 "{'count':2,'words':['NO','ÑU'],'next':null}");
    EXPECT_REFUSALS(
        "/explain",
        {"{'length':2,'dictionary':'klingon'}", "invalid_field", "/dictionary",
         "no word list \"klingon\". The lists are: english, common, es, ru."},
        {"{'length':2,'dictionary':'true'}", "invalid_field", "/dictionary", "english"},
        {"{'length':2,'dictionary':''}", "invalid_field", "/dictionary", "english"},
        {"{'length':2,'dictionary':['es']}", "invalid_field", "/dictionary", "not an array"},
        {"{'length':2,'dictionary':'es','alphabet':'AB'}", "invalid_field", "/alphabet", SPANISH},
        {"{'length':2,'dictionary':true,'alphabet':'BACDEFGHIJKLMNOPQRSTUVWXYZ'}", "invalid_field",
         "/alphabet", "is ABC"});
}
END_TEST

static response ask(const api_lists *lists, const char *path, const char *body) {
    api_request request = request_of(path, body, strlen(body));
    request.lists = lists;
    return send_request(&request);
}

START_TEST(the_lists_are_described_without_the_replaced_ones) {
    api_lists lists = {0};
    add_sample_list(&lists, "first", "ab", "a");
    add_sample_list(&lists, "año", "01", "1 11 10 11 000000000000");
    add_sample_list(&lists, "first", "ñb", "bñ");
    lists.standard = api_find_list(&lists, "first");
    ck_assert_str_eq(ask(&lists, "/dictionaries", "").text,
                     "{\"dictionaries\":[{\"name\":\"año\",\"default\":false,\"alphabet\":\"01\","
                     "\"words\":4,\"by_length\":{\"1\":1,\"2\":2,\"12\":1}},{\"name\":\"first\","
                     "\"default\":true,\"alphabet\":\"ÑB\",\"words\":1,\"by_length\":{\"2\":1}}]}");
    api_lists_free(&lists);
}
END_TEST

START_TEST(an_error_names_as_many_lists_as_fit) {
    api_lists lists = {0};
    for (int i = 0; i < 30; i++) {
        add_sample_list(&lists, text_of("%0100d", i), "ab", "a");
    }
    const char *body = "{'length':1,'dictionary':'none'}";
    expect_problem(
        ask(&lists, "/matches", body),
        (refusal){body, "invalid_field", "/dictionary", "0004, and 25 more at GET /dictionaries."});
    api_lists_free(&lists);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_list_is_chosen_by_name_and_brings_its_alphabet);
    tcase_add_test(tests, the_lists_are_described_without_the_replaced_ones);
    tcase_add_test(tests, an_error_names_as_many_lists_as_fit);
}
