/* POST /answer, `exclude` and `to_win` */
#include "support/calls.h"

#include <string.h>

START_TEST(the_host_spells_both_words_by_the_one_rule) {
    expect_reply("/answer", "{'secret':'SHIFT','guess':'shift '}",
                 "{'guess':'SHIFT','answer':'odd','won':true,'is_word':null}");
    expect_reply("/answer", "{'secret':'arbol','guess':' A\u0301rbol','dictionary':'es'}",
                 "{'guess':'ARBOL','answer':'odd','won':true,'is_word':true}");
    expect_reply("/answer", "{'secret':'cañón','guess':'canon','dictionary':'es'}",
                 "{'guess':'CANON','answer':'even','won':false,'is_word':true}");
    expect_reply("/answer", "{'secret':'слово','guess':'ааааа','dictionary':'ru'}",
                 "{'guess':'ААААА','answer':'even','won':false,'is_word':false}");
    expect_reply("/answer", "{'secret':'07','guess':'17','alphabet':'0123456789'}",
                 "{'guess':'17','answer':'odd','won':false,'is_word':null}");
}
END_TEST

START_TEST(a_bad_move_is_blamed_on_its_field) {
    EXPECT_REFUSALS(
        "/answer",
        {"{'secret':'shift','guess':'a'}", "length_mismatch", "/guess",
         "1 letter. Guess a word of 5"},
        {"{'secret':'shift','guess':' '}", "invalid_word", "/guess", "no letters"},
        {"{'secret':'shift','guess':'sh1ft'}", "invalid_word", "/guess", "\"1\""},
        {"{'secret':'shift','guess':'internationally'}", "word_too_long", "/guess", "of 5 letters"},
        {"{'secret':'слово','guess':'slovo','dictionary':'ru'}", "invalid_word", "/guess", "АБВ"},
        {"{'secret':'shift'}", "invalid_field", "/guess", "The guess is missing. Guess a word"},
        {"{'secret':'shift','guess':5}", "invalid_field", "/guess", "The guess is not a string"},
        {text_of("{'secret':'shift','guess':'%02000d'}", 0), "word_too_long", "/guess",
         "The guess has more than 12 letters. Guess a word"},
        {"{'secret':'слово','guess':'книга'}", "invalid_word", "/secret", "Choose a dictionary"},
        {"{'secret':'','guess':''}", "invalid_word", "/secret", "1 to 12"},
        {"{'secret':'ab','guess':'ab','dictionary':'es','alphabet':'AB'}", "invalid_field",
         "/alphabet", "Ñ"});
}
END_TEST

START_TEST(no_refusal_holds_the_secret) {
    static const char *const moves[] = {
        "'shift','guess':'shifts'", "'shift','guess':'shift!'", "'shift','guess':'shiftshiftshift'",
        "'shift!','guess':'crane'", "'shiftshiftshift','guess':'crane'"};
    const response got = post("/answer", text_of("{'secret':%s}", moves[_i]));
    ck_assert_uint_eq(got.status, 422);
    ck_assert_ptr_null(strcasestr(got.text, "shift"));
}
END_TEST

START_TEST(every_route_takes_excluded_words_as_typed) {
    expect_reply(
        "/matches", "{'pattern':'c.der','dictionary':true,'exclude':[' Cider'],'letters':true}",
        "{'count':2,'words':['CEDER','CODER'],'next':null,'letters':['C','EO','D','E','R']}");
    expect_reply("/matches", "{'even':['C'],'pattern':'[ab]','exclude':['a','A']}",
                 "{'count':1,'words':['B'],'next':null}");
    expect_reply("/hint", "{'pattern':'[ab]','exclude':['a']}",
                 "{'count':1,'guess':null,'if_even':null,'if_odd':null}");
    expect_reply(
        "/explain", "{'odd':['A','B'],'exclude':['a']}",
        "{'count':0,'conflict':['/odd/0'],'flips':[{'pointer':'/odd/0','count':1,'word':'B'}]}");
    EXPECT_REFUSALS("/matches",
                    {"{'length':3,'exclude':['cat','four']}", "length_mismatch", "/exclude/1", "4"},
                    {"{'length':3,'exclude':'cat'}", "invalid_field", "/exclude", "array"},
                    {text_of("{'length':1,'exclude':[%s]}", repeated("'a'", 129)), "invalid_field",
                     "/exclude", "128"});
}
END_TEST

START_TEST(a_guess_that_did_not_win_is_no_match) {
    expect_reply("/hint", "{'pattern':'[ch][ao]t','odd':['cat'],'to_win':true}",
                 "{'count':1,'guess':'HOT','if_even':0,'if_odd':0}");
    expect_reply("/hint", "{'odd':['a'],'to_win':true}",
                 "{'count':0,'guess':null,'if_even':null,'if_odd':null}");
    EXPECT_REFUSALS("/hint", {"{'length':5,'dictionary':true,'mistakes':1,'to_win':true}",
                              "invalid_field", "/to_win", "mistakes"});
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_host_spells_both_words_by_the_one_rule);
    tcase_add_test(tests, a_bad_move_is_blamed_on_its_field);
    tcase_add_loop_test(tests, no_refusal_holds_the_secret, 0, 5);
    tcase_add_test(tests, every_route_takes_excluded_words_as_typed);
    tcase_add_test(tests, a_guess_that_did_not_win_is_no_match);
}
