/* POST /secret and POST /riddle */
#include "api/screen.h"
#include "support/calls.h"

#include <string.h>

static response post_with(const api_lists *lists, const char *path, const char *body) {
    api_request request = request_of(path, body, strlen(body));
    request.lists = lists;
    return send_request(&request);
}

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
        ck_assert_str_eq(text_at(post_with(&lists, "/secret", body).json, "word"), "IRIS");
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

/* The reply's game goes to /matches and /steps as it is. */
static response check_round_trip(const api_lists *lists, const char *body) {
    const response riddle = post_with(lists, "/riddle", body);
    ck_assert_msg(riddle.status == 200, "%s gave %s", body, riddle.text);
    char *game = cJSON_PrintUnformatted(member(riddle.json, "game"));
    expect_reply(
        "/matches", game,
        text_of("{'count':1,'words':['%s'],'next':null}", text_at(riddle.json, "solution")));
    ck_assert_str_eq(text_at(post("/steps", game).json, "difficulty"),
                     text_at(riddle.json, "difficulty"));
    free(game);
    return riddle;
}

START_TEST(a_graded_riddle_says_its_grade) {
    static const char *const names[] = {"easy", "medium", "hard"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const response got = check_round_trip(
            sample_lists(),
            text_of("{'length':3,'seed':'a','number':7,'difficulty':'%s'}", names[i]));
        ck_assert_str_eq(text_at(got.json, "difficulty"), names[i]);
        ck_assert_ptr_null(member(member(got.json, "game"), "alphabet"));
    }
    ck_assert_ptr_null(member(post("/riddle", "{'length':3,'seed':'a'}").json, "difficulty"));
}
END_TEST

START_TEST(a_game_names_its_alphabet_only_when_it_must) {
    static const char *const letters[] = {"a", "e", "l", "n", "ñ", "o", "s"};
    const char *words = "";
    for (size_t i = 0; i < COUNT_OF(letters) * COUNT_OF(letters) * COUNT_OF(letters); i += 2) {
        words = text_of("%s%s%s %s", letters[i % 7], letters[i / 7 % 7], letters[i / 49], words);
    }
    api_lists lists = {0};
    add_sample_list(&lists, "common", SPANISH, words);
    lists.english = lists.first;
    size_t named = 0;
    enum { DAYS = 40 };
    for (int day = 0; day < DAYS; day++) {
        const response got = check_round_trip(
            &lists, text_of("{'length':3,'seed':'a','number':%d,'difficulty':'easy'}", day));
        if (member(member(got.json, "game"), "alphabet") != NULL) {
            /* One Ñ is the alphabet's own. */
            ck_assert_ptr_nonnull(strstr(strstr(got.text, "Ñ") + 1, "Ñ"));
            named++;
        }
    }
    ck_assert(named > 0 && named < DAYS);
    api_lists_free(&lists);
}
END_TEST

START_TEST(a_number_deals_the_plurals_of_an_operators_list) {
    api_lists lists = {0};
    add_sample_list(&lists, "english", alphabet_a_to_z()->whole.text, "temp temps");
    add_sample_list(&lists, "common", alphabet_a_to_z()->whole.text, "temps");
    lists.english = lists.first;
    lists.first->plurals = PLURALS_NEVER_DRAWN;
    ck_assert_str_eq(post_with(&lists, "/secret", "{'length':5,'seed':'','number':0}").text,
                     "{\"word\":\"TEMPS\"}");
    ck_assert_uint_eq(post_with(&lists, "/secret", "{'length':5,'seed':''}").status, 422);
    ck_assert_uint_eq(
        post_with(&lists, "/secret", "{'length':5,'seed':'','number':0,'dictionary':'english'}")
            .status,
        422);
    api_lists_free(&lists);
}
END_TEST

START_TEST(the_screen_is_spelt_in_each_alphabet) {
    static const char screen[] = "Año\nдом\nincomprehensible\n01\n";
    api_lists lists = {0};
    add_sample_list(&lists, "common", alphabet_a_to_z()->whole.text, "ano oso");
    add_sample_list(&lists, "es", SPANISH, "año ano");
    add_sample_list(&lists, "ru", RUSSIAN, "дом");
    lists.english = lists.first;
    ck_assert_int_eq(api_lists_screen(&lists, strdup(screen), strlen(screen)), OW_OK);
    static const char *const cases[][4] = {
        {"/secret", "{'length':3,'seed':'a','number':0}", "word", "OSO"},
        {"/secret", "{'length':3,'seed':'a','number':1}", "word", "OSO"},
        {"/secret", "{'length':3,'seed':'a','number':0,'dictionary':'es'}", "word", "ANO"},
        {"/secret", "{'length':3,'seed':'a','number':1,'dictionary':'es'}", "word", "ANO"},
        {"/secret", "{'length':3,'seed':'a','dictionary':'ru'}", "pointer", "/length"},
        {"/riddle", "{'length':3,'seed':'a','secret':'año'}", "pointer", "/secret"},
        {"/hint", "{'length':3,'dictionary':'es','guess_from':'es'}", "guess", "ANO"},
        {"/hint", "{'pattern':'[AO][NS]O','guess_from':'common'}", "guess", "OSO"},
        {"/hint", "{'pattern':'0[12]','alphabet':'012','to_win':true}", "guess", "02"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const response got = post_with(&lists, cases[i][0], cases[i][1]);
        ck_assert_msg(strcmp(text_at(got.json, cases[i][2]), cases[i][3]) == 0, "%s gave %s",
                      cases[i][1], got.text);
    }
    ck_assert(number_at(post_with(&lists, "/matches", "{'length':3,'dictionary':'ru'}").json,
                        "count") == 1);
    api_lists_free(&lists);
}
END_TEST

START_TEST(names_the_field_at_fault) {
    for (size_t i = 0; i < 2; i++) {
        EXPECT_REFUSALS(
            i == 0 ? "/secret" : "/riddle", {"{'seed':'a'}", "invalid_field", "/length", "missing"},
            {"{'length':3}", "invalid_field", "/seed", "missing"},
            {"{'length':3,'seed':'a','number':-1}", "invalid_field", "/number", "0 to 1000000000"},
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
        {"{'length':3,'seed':'a','difficulty':'brutal'}", "invalid_field", "/difficulty", "easy"},
        {"{'length':5,'seed':'a','difficulty':'hard'}", "invalid_field", "/difficulty",
         "no riddle"},
        {"{'length':3,'seed':'a','number':0,'secret':'THE'}", "invalid_field", "/number", "one"},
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
    expect_problem(post_with(&lists, "/riddle", expected.body), expected);
    api_lists_free(&lists);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_secret_depends_on_the_seed_alone);
    tcase_add_test(tests, a_secret_comes_from_the_list_asked_for);
    tcase_add_test(tests, the_english_list_tells_the_plurals);
    tcase_add_test(tests, a_riddle_is_a_game_with_one_match);
    tcase_add_test(tests, a_graded_riddle_says_its_grade);
    tcase_add_test(tests, a_game_names_its_alphabet_only_when_it_must);
    tcase_add_test(tests, a_number_deals_the_plurals_of_an_operators_list);
    tcase_add_test(tests, the_screen_is_spelt_in_each_alphabet);
    tcase_add_test(tests, two_letters_make_no_riddle);
    tcase_add_test(tests, names_the_field_at_fault);
}
