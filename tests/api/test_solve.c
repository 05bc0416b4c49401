/* POST /solve */
#include "support/calls.h"

#include <string.h>

START_TEST(answers_the_four_examples) {
    expect_reply("/solve", "{" DAY_GUESSES "}", "{'count':1,'words':['SEE']}");
    expect_reply("/solve", "{'even':['QMNA','UQJE'],'odd':['HUIF','QMZB','QEHJ','LBJL']}",
                 "{'count':10,'words':['HBHB','HBZJ','HEZL','LEIB','LEZF','LUHB','LUZJ','QBIA',"
                 "'QBNF','QUNL']}");
    expect_reply("/solve",
                 "{'even':['NODSN'],'odd':['MOOTN','CRXXU','SREQR','DEREX','HOYGF','CDLCP',"
                 "'ZTDOC','STEEB']}",
                 "{'count':1,'words':['CODER']}");
    expect_reply("/solve", "{'even':[],'odd':['AB','BC','CA']}", "{'count':0,'words':[]}");
}
END_TEST

START_TEST(takes_defaults_repeats_and_contradictions) {
    expect_reply("/solve", "{'odd':['Q']}", "{'count':1,'words':['Q']}");
    expect_reply("/solve", "{'even':null,'odd':['Q','Q']}", "{'count':1,'words':['Q']}");
    expect_reply("/solve", "{'even':['Q'],'odd':['Q']}", "{'count':0,'words':[]}");
}
END_TEST

START_TEST(takes_18_guesses_of_9_letters_and_no_more) {
    const char *nine = repeated("'ABCDEFGHI'", 9);
    expect_reply("/solve", text_of("{'even':[%s],'odd':[%s]}", nine, nine),
                 "{'count':0,'words':[]}");
    EXPECT_REFUSALS("/solve",
                    {text_of("{'even':[%s],'odd':[%s,'ABCDEFGHI']}", nine, nine),
                     "too_many_guesses", "", "19 guesses"},
                    {"{'odd':['ABCDEFGHIJ']}", "word_too_long", "/odd/0", "10 letters"});
}
END_TEST

START_TEST(lists_100_matches_and_no_more) {
    const response full = post("/solve", "{'even':['DACDE','DCBBE','ECEAD'],"
                                         "'odd':['BAEDD','DCBEB','DDACB','CCADA','EEBBD']}");
    ck_assert(number_at(full.json, "count") == 100);
    ck_assert_int_eq(cJSON_GetArraySize(member(full.json, "words")), 100);

    const char *body =
        "{'even':['JBBD','DCPP','MCKM','OINI','NQQT','SPPC','NKLJ','GDEM','KHDL','ECLA'],"
        "'odd':['KNTH','ADFC','LPDF']}";
    const response over = post("/solve", body);
    expect_problem(over, (refusal){body, "too_many_matches", "", "101 matches"});
    ck_assert(number_at(over.json, "count") == 101);
}
END_TEST

/* (26^9 + 24^9) / 2 words share an even number of letters with any one guess. */
START_TEST(counts_trillions_exactly) {
    ck_assert_ptr_nonnull(
        strstr(post("/solve", "{'even':['ABCDEFGHI']}").text, "\"count\":4035655609600}"));
}
END_TEST

START_TEST(names_the_field_at_fault) {
    EXPECT_REFUSALS(
        "/solve", {"{}", "no_guesses", "", "no guesses"},
        {"{'even':[],'odd':null}", "no_guesses", "", "no guesses"},
        {"{'evens':['A'],'odd':['B']}", "invalid_field", "/evens", "even, odd"},
        {"{'odd':['A'],'length':1}", "invalid_field", "/length", "no field"},
        {"{'odd':'DAY'}", "invalid_field", "/odd", "an array, not a string"},
        {"{'even':{}}", "invalid_field", "/even", "not an object"},
        {"{'odd':['DAY',7]}", "invalid_field", "/odd/1", "a string, not a number"},
        {"{'odd':[null]}", "invalid_field", "/odd/0", "not null"},
        {"{'odd':[['DAY']]}", "invalid_field", "/odd/0", "not an array"},
        {"{'odd':[true]}", "invalid_field", "/odd/0", "not a boolean"},
        {"{'odd':['']}", "invalid_word", "/odd/0", "empty"},
        {"{'odd':['DAY','DAy']}", "invalid_word", "/odd/1", "Character 3"},
        {"{'odd':[' DAY']}", "invalid_word", "/odd/0", "Character 1"},
        {"{'odd':['D@Y']}", "invalid_word", "/odd/0", "Character 2"},
        {"{'odd':['D[Y']}", "invalid_word", "/odd/0", "Character 2"},
        {"{'even':['DAY'],'odd':['SAY','DAYS']}", "length_mismatch", "/odd/1", "length of 4"});
}
END_TEST

START_TEST(refers_to_matches_just_when_it_would_help) {
    const char *bodies[] = {
        "{'odd':['day']}",
        "{'even':['DAY']}",
        "{'odd':['ABCDEFGHIJKL']}",
        "{'odd':['ABCDEFGHIJKLM']}",
        "{'pattern':'C.T'}",
        "{'odd':['Q'],'limit':5}",
        "{'odd':['Q'],'limit':-5}",
        "{'odd':['Q'],'after':'A'}",
        "{'odd':['D4Y']}",
        "{}",
        text_of("{'odd':[%s]}", repeated("'A'", 128)),
        text_of("{'odd':[%s]}", repeated("'A'", 129)),
    };
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        const response got = post("/solve", bodies[i]);
        ck_assert_uint_eq(got.status, 422);
        ck_assert_msg((strstr(got.text, "/matches") != NULL) ==
                          (post("/matches", bodies[i]).status == 200),
                      "%.80s gave %s", bodies[i], got.text);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, answers_the_four_examples);
    tcase_add_test(tests, takes_defaults_repeats_and_contradictions);
    tcase_add_test(tests, takes_18_guesses_of_9_letters_and_no_more);
    tcase_add_test(tests, lists_100_matches_and_no_more);
    tcase_add_test(tests, counts_trillions_exactly);
    tcase_add_test(tests, names_the_field_at_fault);
    tcase_add_test(tests, refers_to_matches_just_when_it_would_help);
}
