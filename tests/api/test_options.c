/* `mistakes`, `letters`, `guess_from` and `conflict`. */
#include "support/calls.h"

#include <string.h>

/* CIDER contradicts no answer, CODES one, and SOBER, WIDER and ZEBRA two. */
#define CIDER_GAME "'dictionary':true,'even':['WIDER'],'odd':['CIDER','XIXXX']"

START_TEST(mistakes_admit_words_and_name_their_wrong_answers) {
    expect_reply("/matches", "{" CIDER_GAME ",'mistakes':0}",
                 "{'count':1,'words':['CIDER'],'next':null}");
    expect_reply("/matches", "{" CIDER_GAME ",'mistakes':1}",
                 "{'count':2,'words':['CIDER','CODES'],'next':null,'wrong':[[],['/odd/1']]}");
    expect_reply("/matches", "{" CIDER_GAME ",'mistakes':2,'after':'CODES','limit':1}",
                 "{'count':5,'words':['SOBER'],'next':'SOBER','wrong':[['/odd/0','/odd/1']]}");
    expect_reply("/matches", "{'dictionary':'ru','even':['я'],'odd':['Я'],'mistakes':1}",
                 "{'count':1,'words':['Я'],'next':null,'wrong':[['/even/0']]}");
    expect_reply("/matches", "{'length':1,'mistakes':0,'limit':0}",
                 "{'count':26,'words':[],'next':null}");
}
END_TEST

START_TEST(a_hint_with_mistakes_counts_what_each_answer_leaves) {
    const char *game = "'dictionary':'es','mistakes':1,'pattern':'.....'";
    const response hint = post("/hint", text_of("{%s,'even':['señal']}", game));
    const char *guess = text_at(hint.json, "guess");
    const response even = post("/matches", text_of("{%s,'even':['señal','%s']}", game, guess));
    const response odd =
        post("/matches", text_of("{%s,'even':['señal'],'odd':['%s']}", game, guess));
    ck_assert_double_eq(number_at(hint.json, "if_even"), number_at(even.json, "count"));
    ck_assert_double_eq(number_at(hint.json, "if_odd"), number_at(odd.json, "count"));
}
END_TEST

START_TEST(letters_come_from_all_matches_whatever_the_page) {
    expect_reply("/matches", "{'dictionary':true,'pattern':'C....','limit':0,'letters':true}",
                 "{'count':4,'words':[],'next':null,'letters':['C','EIO','D','E','RS']}");
    expect_reply("/matches", "{'odd':['AB','BC','CA'],'letters':true}",
                 "{'count':0,'words':[],'next':null,'letters':['','']}");
    expect_reply("/matches", "{'odd':['Q'],'letters':false}",
                 "{'count':1,'words':['Q'],'next':null}");
}
END_TEST

START_TEST(a_guess_comes_from_the_list_asked_for) {
    expect_reply("/hint", "{'pattern':'[ZQ]','guess_from':'common'}",
                 "{'count':2,'guess':null,'if_even':null,'if_odd':null}");
    expect_reply("/hint", "{'pattern':'[ZQ]EBRA','guess_from':true}",
                 "{'count':2,'guess':'ZEBRA','if_even':1,'if_odd':1}");
    expect_reply("/hint", "{'alphabet':'" SPANISH "','pattern':'[ñb]u','guess_from':'es'}",
                 "{'count':2,'guess':'ÑU','if_even':1,'if_odd':1}");
    ck_assert_str_eq(post("/hint", "{'length':2,'guess_from':false}").text,
                     post("/hint", "{'length':2}").text);
}
END_TEST

START_TEST(flips_come_without_the_conflict) {
    expect_reply("/explain", "{'odd':['Q'],'pattern':'[AB]','conflict':false}",
                 "{'count':0,'conflict':[],'flips':[{'pointer':'/odd/0','count':2,'word':'A'}]}");
    ck_assert_str_eq(post("/explain", "{'odd':['A','B'],'conflict':true}").text,
                     post("/explain", "{'odd':['A','B']}").text);
}
END_TEST

START_TEST(each_option_is_checked) {
    for (size_t i = 0; i < 2; i++) {
        EXPECT_REFUSALS(
            i == 0 ? "/matches" : "/hint",
            {"{'length':5,'mistakes':1}", "invalid_field", "/mistakes", "with a dictionary"},
            {"{" CIDER_GAME ",'mistakes':3}", "invalid_field", "/mistakes", "0 to 2"},
            {"{" CIDER_GAME ",'mistakes':true}", "invalid_field", "/mistakes", "whole number"});
    }
    EXPECT_REFUSALS("/matches",
                    {"{'length':5,'letters':'AB'}", "invalid_field", "/letters", "true or false"},
                    {"{'guess_from':true}", "invalid_field", "/guess_from", "after, letters."});
    EXPECT_REFUSALS(
        "/hint", {"{'length':5,'guess_from':'es'}", "invalid_field", "/guess_from", SPANISH},
        {"{'length':5,'alphabet':'01','guess_from':true}", "invalid_field", "/guess_from", "ABC"},
        {"{'length':5,'guess_from':'fr'}", "invalid_field", "/guess_from", "The lists are"},
        {"{'length':5,'guess_from':1}", "invalid_field", "/guess_from", "not a number"});
    EXPECT_REFUSALS("/explain",
                    {"{'length':5,'conflict':0}", "invalid_field", "/conflict", "true or false"},
                    {"{" CIDER_GAME ",'mistakes':1}", "invalid_field", "/mistakes", "no field"});
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, mistakes_admit_words_and_name_their_wrong_answers);
    tcase_add_test(tests, a_hint_with_mistakes_counts_what_each_answer_leaves);
    tcase_add_test(tests, letters_come_from_all_matches_whatever_the_page);
    tcase_add_test(tests, a_guess_comes_from_the_list_asked_for);
    tcase_add_test(tests, flips_come_without_the_conflict);
    tcase_add_test(tests, each_option_is_checked);
}
