/* POST /matches, /hint and /explain */
#include "support/calls.h"

#include <string.h>

static const char *const game_routes[] = {"/matches", "/hint", "/explain"};

static double count_of(const char *path, const char *body) {
    const response got = post(path, body);
    ck_assert_msg(got.status == 200, "%s %.200s gave %s", path, body, got.text);
    return number_at(got.json, "count");
}

START_TEST(reads_every_form_of_a_game) {
    static const struct {
        const char *body;
        double count;
    } games[] = {
        {"{'length':2}", 676},
        {"{'length':2.0,'even':null,'odd':null,'pattern':null,'dictionary':null}", 676},
        {"{'length':3,'pattern':'S..'," DAY_GUESSES ",'dictionary':false}", 1},
        {"{'pattern':'.?_'}", 17576},
        {"{'pattern':' q[aeiouu][^XyZ]\\r\\n'}", 5 * 23},
        {"{'pattern':'[^ABCDEFGHIJKLMNOPQRSTUVWXYZ].'}", 0},
        {"{'pattern':'ABCDEFGHIJK[LM]'}", 2},
        {"{'pattern':'C.DER','dictionary':true}", 3},
        {"{'length':7,'dictionary':true}", 0},
        {"{'even':[' day','May\\t','\\u00a0BUY\\u200b'],'odd':['\\ufeffsay','due\\r\\n','TEN']}",
         1},
    };
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        ck_assert_double_eq(count_of(game_routes[_i], games[i].body), games[i].count);
    }
}
END_TEST

START_TEST(takes_128_guesses_and_12_letters_and_no_more) {
    const char *path = game_routes[_i];
    const char *guesses = guesses_of((game_shape){.length = 5, .guess_count = 128}, 1);
    ck_assert_double_eq(count_of(path, text_of("{%s}", guesses)), 1);
    ck_assert_double_eq(count_of(path, "{'odd':['ABCDEFGHIJKL'],'pattern':'AZZZZZZZZZZ.'}"), 25);
    EXPECT_REFUSALS(path,
                    {text_of("{'even':[%s],'odd':['A']}", repeated("'B'", 128)), "too_many_guesses",
                     "", "129 guesses"},
                    {"{'odd':['ABCDEFGHIJKLM']}", "word_too_long", "/odd/0", "at most 12"},
                    {"{'pattern':'.............'}", "word_too_long", "/pattern", "at most 12"},
                    {"{'length':13}", "invalid_field", "/length", "1 to 12"},
                    {"{'length':0}", "invalid_field", "/length", "1 to 12"});
}
END_TEST

START_TEST(names_the_field_at_fault) {
    EXPECT_REFUSALS(
        game_routes[_i], {"{}", "invalid_field", "/length", "unknown"},
        {"{'length':'5'}", "invalid_field", "/length", "not a string"},
        {"{'length':3,'dictionary':1}", "invalid_field", "/dictionary", "true or false"},
        {"{'odd':['  ']}", "invalid_word", "/odd/0", "empty"},
        {"{'even':['ICE CREAM']}", "invalid_word", "/even/0", "Character 4"},
        {"{'odd':['DAY'],'length':4}", "length_mismatch", "/length", "length of 4"},
        {"{'odd':['DAY'],'pattern':'[AB].'}", "length_mismatch", "/pattern", "length of 2"},
        {"{'pattern':'..','length':3}", "length_mismatch", "/length", "gives 2"},
        {"{'pattern':7}", "invalid_field", "/pattern", "a string"},
        {"{'pattern':' '}", "invalid_field", "/pattern", "empty"},
        {"{'pattern':'A*'}", "invalid_field", "/pattern", "Character 2"},
        {"{'pattern':'A B'}", "invalid_field", "/pattern", "Character 2"},
        {"{'pattern':'A]'}", "invalid_field", "/pattern", "Character 2"},
        {"{'pattern':'['}", "invalid_field", "/pattern", "Character 2"},
        {"{'pattern':'[]'}", "invalid_field", "/pattern", "Character 2"},
        {"{'pattern':'[^]'}", "invalid_field", "/pattern", "Character 3"},
        {"{'pattern':'[AB'}", "invalid_field", "/pattern", "Character 4"},
        {"{'pattern':'[A-F]'}", "invalid_field", "/pattern", "no ranges"});
}
END_TEST

/* The character in an error is counted as a person would, not in bytes. */
START_TEST(counts_characters_past_pasted_spaces) {
    EXPECT_REFUSALS("/matches",
                    {"{'odd':['\\u00a0D4Y']}", "invalid_word", "/odd/0", "Character 2 of \"D4Y\""},
                    {"{'pattern':'\\ufeffA*'}", "invalid_field", "/pattern", "Character 2"});
}
END_TEST

/* 26^12 and (26^12 + 24^12) / 2 pass 2^53; 25^12 is odd, so no double holds it. */
START_TEST(large_counts_arrive_digit_for_digit) {
    expect_reply("/matches", "{'length':12,'limit':0}",
                 "{'count':95428956661682176,'words':[],'next':null}");
    expect_reply("/matches", "{'even':['ABCDEFGHIJKL'],'limit':0}",
                 "{'count':65974652048869376,'words':[],'next':null}");
    const char *body = "{'pattern':'[^A][^A][^A][^A][^A][^A][^A][^A][^A][^A][^A][^A]'}";
    for (size_t i = 0; i < COUNT_OF(game_routes); i++) {
        const response got = post(game_routes[i], body);
        ck_assert_ptr_nonnull(strstr(got.text, "{\"count\":59604644775390625,"));
        ck_assert_ptr_null(strstr(got.text, "e+"));
    }
}
END_TEST

START_TEST(pages_have_the_size_asked_for) {
    expect_reply("/matches", "{'length':2,'limit':2}",
                 "{'count':676,'words':['AA','AB'],'next':'AB'}");
    expect_reply("/matches", "{'length':2,'limit':2,'after':' zx'}",
                 "{'count':676,'words':['ZY','ZZ'],'next':null}");
    expect_reply("/matches", "{'length':2,'after':'ZZ'}", "{'count':676,'words':[],'next':null}");
    expect_reply("/matches", "{'pattern':'C.DER','dictionary':true,'after':'CHAIR','limit':1}",
                 "{'count':3,'words':['CIDER'],'next':'CIDER'}");
    ck_assert_str_eq(text_at(post("/matches", "{'length':3}").json, "next"), "ADV");
    ck_assert_str_eq(text_at(post("/matches", "{'length':3,'limit':1000}").json, "next"), "BML");
    EXPECT_REFUSALS(
        "/matches", {"{'length':3,'limit':1001}", "invalid_field", "/limit", "0 to 1000"},
        {"{'length':3,'limit':-1}", "invalid_field", "/limit", "0 to 1000"},
        {"{'length':3,'limit':28.999999999999996}", "invalid_field", "/limit", "not 28.99"},
        {"{'length':3,'after':'AB'}", "length_mismatch", "/after", "length of 2"},
        {"{'length':3,'after':''}", "invalid_word", "/after", "empty"},
        {"{'length':3,'after':5}", "invalid_field", "/after", "a string"});
    EXPECT_REFUSALS("/hint", {"{'length':3,'limit':1}", "invalid_field", "/limit", "no field"});
}
END_TEST

START_TEST(pages_join_up_to_the_whole_list) {
    const char *game = "'odd':['CAT','COT','CUB']";
    const response whole = post("/matches", text_of("{%s,'limit':1000}", game));
    ck_assert(cJSON_IsNull(member(whole.json, "next")));
    const cJSON *expected = member(whole.json, "words")->child;
    int pages = 0;
    for (const char *after = "null"; after != NULL; pages++) {
        const response page = post("/matches", text_of("{%s,'limit':7,'after':%s}", game, after));
        ck_assert_double_eq(number_at(page.json, "count"), number_at(whole.json, "count"));
        const cJSON *word = NULL;
        cJSON_ArrayForEach (word, member(page.json, "words")) {
            ck_assert(cJSON_Compare(word, expected, true));
            expected = expected->next;
        }
        const char *next = text_at(page.json, "next");
        after = *next != '\0' ? text_of("'%s'", next) : NULL;
    }
    ck_assert_ptr_null(expected);
    ck_assert_int_gt(pages, 5);
}
END_TEST

START_TEST(a_hint_splits_as_it_says) {
    const char *game = "'even':['CRANE'],'pattern':'[^S]....'";
    const response hint = post("/hint", text_of("{%s}", game));
    const double if_odd = number_at(hint.json, "if_odd");
    ck_assert(if_odd > 0 && if_odd < number_at(hint.json, "count"));
    ck_assert_double_eq(if_odd + number_at(hint.json, "if_even"), number_at(hint.json, "count"));
    ck_assert_double_eq(
        count_of("/matches", text_of("{%s,'odd':['%s']}", game, text_at(hint.json, "guess"))),
        if_odd);

    expect_reply("/hint", "{" DAY_GUESSES "}",
                 "{'count':1,'guess':null,'if_even':null,'if_odd':null}");
    expect_reply("/hint", "{'odd':['A','B']}",
                 "{'count':0,'guess':null,'if_even':null,'if_odd':null}");
}
END_TEST

START_TEST(an_explanation_points_at_the_guesses) {
    expect_reply("/explain", "{" DAY_GUESSES "}", "{'count':1,'conflict':[],'flips':[]}");
    expect_reply("/explain", "{'odd':['Q'],'even':['A','Q']}",
                 "{'count':0,'conflict':['/even/1','/odd/0'],'flips':["
                 "{'pointer':'/even/1','count':1,'word':'Q'},"
                 "{'pointer':'/odd/0','count':24,'word':'B'}]}");
    expect_reply(
        "/explain", "{'odd':['Q'],'pattern':'[AB]'}",
        "{'count':0,'conflict':['/odd/0'],'flips':[{'pointer':'/odd/0','count':2,'word':'A'}]}");
    expect_reply("/explain", "{'odd':['QQ'],'dictionary':true}",
                 "{'count':0,'conflict':[],'flips':[]}");
}
END_TEST

START_TEST(an_explanation_says_what_a_word_contradicts) {
    expect_reply("/explain", "{" DAY_GUESSES ",'word':'sen'}",
                 "{'count':1,'conflict':[],'flips':[],'contradicts':['/odd/1','/odd/2']}");
    expect_reply("/explain", "{" DAY_GUESSES ",'word':'SEE'}",
                 "{'count':1,'conflict':[],'flips':[],'contradicts':[]}");
    EXPECT_REFUSALS("/explain", {"{'odd':['CAT'],'word':'CATS'}", "length_mismatch", "/word", "4"},
                    {"{'odd':['CAT'],'word':'C.T'}", "invalid_word", "/word", "Character 2"});
}
END_TEST

void add_tests(TCase *tests) {
    const int routes = COUNT_OF(game_routes);
    tcase_add_loop_test(tests, reads_every_form_of_a_game, 0, routes);
    tcase_add_loop_test(tests, takes_128_guesses_and_12_letters_and_no_more, 0, routes);
    tcase_add_loop_test(tests, names_the_field_at_fault, 0, routes);
    tcase_add_test(tests, counts_characters_past_pasted_spaces);
    tcase_add_test(tests, large_counts_arrive_digit_for_digit);
    tcase_add_test(tests, pages_have_the_size_asked_for);
    tcase_add_test(tests, pages_join_up_to_the_whole_list);
    tcase_add_test(tests, a_hint_splits_as_it_says);
    tcase_add_test(tests, an_explanation_points_at_the_guesses);
    tcase_add_test(tests, an_explanation_says_what_a_word_contradicts);
}
