/* POST /secret and POST /riddle */
#include "support/calls.h"

#include <string.h>

START_TEST(a_secret_depends_on_the_seed_alone) {
    const char *seen = "";
    for (int day = 1; day <= 31; day++) {
        const char *body = text_of("{'length':5,'seed':'2027-01-%02d'}", day);
        const response got = post("/secret", body);
        ck_assert_str_eq(got.text, post("/secret", body).text);
        const char *word = text_at(got.json, "word");
        ck_assert(strcmp(word, "PLANT") == 0 || strcmp(word, "WATER") == 0);
        seen = text_of("%s %s", seen, word);
    }
    ck_assert(strstr(seen, "PLANT") != NULL && strstr(seen, "WATER") != NULL);
}
END_TEST

START_TEST(a_secret_comes_from_the_list_asked_for) {
    expect_reply("/secret", "{'length':1,'seed':'','dictionary':'ru'}", "{'word':'Я'}");
    expect_reply("/secret", text_of("{'length':12,'seed':'%064d','dictionary':null}", 0),
                 "{'word':'ABBREVIATION'}");
    ck_assert_str_eq(post("/secret", "{'length':5,'seed':'a','dictionary':true}").text,
                     post("/secret", "{'length':5,'seed':'a','dictionary':'english'}").text);
}
END_TEST

START_TEST(the_english_list_tells_the_plurals) {
    api_lists lists = {0};
    add_sample_list(&lists, "english", alphabet_a_to_z()->whole.text, "bee bees");
    add_sample_list(&lists, "common", alphabet_a_to_z()->whole.text, "bees iris");
    lists.english = lists.first;
    for (int seed = 0; seed < 20; seed++) {
        const char *body = text_of("{'length':4,'seed':'%d'}", seed);
        api_request request = request_of("/secret", body, strlen(body));
        request.lists = &lists;
        ck_assert_str_eq(text_at(send_request(&request).json, "word"), "IRIS");
    }
    api_lists_free(&lists);
}
END_TEST

static void check_riddle(const char *body, const char *solution) {
    const response riddle = post("/riddle", body);
    ck_assert_msg(riddle.status == 200, "%s gave %s", body, riddle.text);
    if (solution != NULL) {
        ck_assert_str_eq(text_at(riddle.json, "solution"), solution);
    }
    char *game = cJSON_PrintUnformatted(member(riddle.json, "game"));
    expect_reply("/solve", game,
                 text_of("{'count':1,'words':['%s']}", text_at(riddle.json, "solution")));
    free(game);
}

START_TEST(a_riddle_is_a_game_with_one_match) {
    for (int seed = 0; seed < 10; seed++) {
        check_riddle(text_of("{'length':3,'seed':'%d'}", seed), NULL);
    }
    check_riddle("{'length':3,'seed':'a','secret':' thé '}", "THE");
}
END_TEST

START_TEST(names_the_field_at_fault) {
    for (size_t i = 0; i < 2; i++) {
        EXPECT_REFUSALS(
            i == 0 ? "/secret" : "/riddle", {"{'seed':'a'}", "invalid_field", "/length", "missing"},
            {"{'length':3}", "invalid_field", "/seed", "missing"},
            {"{'length':3,'seed':7}", "invalid_field", "/seed", "a string"},
            {text_of("{'length':3,'seed':'%063dé'}", 0), "invalid_field", "/seed", "65 bytes"},
            {"{'length':3,'seed':'a','dictionary':false}", "invalid_field", "/dictionary", "list"},
            {"{'length':3,'seed':'a','dictionary':'x'}", "invalid_field", "/dictionary", "es, ru"});
    }
    EXPECT_REFUSALS("/secret", {"{'length':13,'seed':'a'}", "invalid_field", "/length", "1 to 12"},
                    {"{'length':7,'seed':'a'}", "invalid_field", "/length", "no word of 7"},
                    {"{'secret':'A'}", "invalid_field", "/secret", "no field"});
    EXPECT_REFUSALS(
        "/riddle", {"{'length':2,'seed':'a'}", "invalid_field", "/length", "3 to 8"},
        {"{'length':9,'seed':'a'}", "invalid_field", "/length", "3 to 8"},
        {"{'length':5,'seed':'a'}", "invalid_field", "/dictionary", "too few words of 5"},
        {"{'length':7,'seed':'a'}", "invalid_field", "/dictionary", "too few words of 7"},
        {"{'length':5,'seed':'a','secret':'CIDER'}", "invalid_field", "/secret", "this secret"},
        {"{'length':4,'seed':'a','secret':'shit'}", "invalid_field", "/secret", "offensive"},
        {"{'length':3,'seed':'a','secret':'CIDER'}", "length_mismatch", "/secret", "length of 5"},
        {"{'length':3,'seed':'a','secret':'дом'}", "invalid_word", "/secret", "\"д\""});
}
END_TEST

/* Every word is there, so the list is not too small. */
START_TEST(two_letters_make_no_riddle) {
    api_lists lists = {0};
    add_sample_list(&lists, "common", "01", "000 001 010 011 100 101 110 111");
    lists.english = lists.first;
    const refusal expected = {"{'length':3,'seed':'a'}", "invalid_field", "/dictionary",
                              "two letters"};
    api_request request = request_of("/riddle", expected.body, strlen(expected.body));
    request.lists = &lists;
    expect_problem(send_request(&request), expected);
    api_lists_free(&lists);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_secret_depends_on_the_seed_alone);
    tcase_add_test(tests, a_secret_comes_from_the_list_asked_for);
    tcase_add_test(tests, the_english_list_tells_the_plurals);
    tcase_add_test(tests, a_riddle_is_a_game_with_one_match);
    tcase_add_test(tests, two_letters_make_no_riddle);
    tcase_add_test(tests, names_the_field_at_fault);
}
