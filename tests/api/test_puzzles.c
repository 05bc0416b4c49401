/* POST /puzzles/NAME */
#include "support/calls.h"
#include "support/hangman.h"

#include <stdio.h>
#include <string.h>

#define CARD "{'draw':0,'score':50,'turns':1}"

START_TEST(freecell_statistics) {
    const char *path = "/puzzles/freecell-statistics";
    const char *rates = "'percent_today':30,'percent_overall':1";
    expect_reply(path, text_of("{'max_games_today':9,%s}", rates), "{'possible':false}");
    expect_reply(path, text_of("{'max_games_today':1e15,%s}", rates), "{'possible':true}");
    EXPECT_REFUSALS(path,
                    {"{'max_games_today':1000000000000001}", "invalid_field", "/max_games_today",
                     "not 1000000000000001"},
                    {"{'max_games_today':0}", "invalid_field", "/max_games_today", "from 1"},
                    {"{'max_games_today':1,'percent_today':101}", "invalid_field", "/percent_today",
                     "0 to 100"},
                    {"{'max_games_today':1,'percent_today':1,'percent_overall':-1}",
                     "invalid_field", "/percent_overall", "0 to 100"},
                    {"{'max_games_today':1,'percent_today':1}", "invalid_field", "/percent_overall",
                     "missing"});
}
END_TEST

static const char *hangman(const char *words, const char *orders) {
    return text_of("{'words':[%s],'orders':[%s]}", words, orders);
}

START_TEST(killer_word) {
    const char *path = "/puzzles/killer-word";
    const char *order = "'" ALPHABET "'";
    expect_reply(path,
                 hangman("'bat',' Rat ','CAT'", "'" ALPHABET "','RBacdefghijklmnopqstuvwxyz'"),
                 "{'results':[{'word':'Rat','misses':2},{'word':'CAT','misses':2}]}");
    EXPECT_REFUSALS(
        path, {hangman("", order), "invalid_field", "/words", "1 to 10000"},
        {hangman(repeated("'a'", 10001), order), "invalid_field", "/words", "not 10001"},
        {hangman("'a'", ""), "invalid_field", "/orders", "1 to 100"},
        {hangman("'a'", repeated(order, 101)), "invalid_field", "/orders", "not 101"},
        {hangman("'ox','ax','OX','ax'", order), "invalid_field", "/words/2", "\"OX\" is already"},
        {hangman("'ox','elevenchars'", order), "word_too_long", "/words/1", "at most 10"},
        {hangman("'o-x'", order), "invalid_word", "/words/0", "Character 2"},
        {hangman("'a'", "'" ALPHABET "','abc'"), "invalid_field", "/orders/1", "letter D"},
        {hangman("'a'", "'abcdefghijklmnopqrstuvwxyA'"), "invalid_field", "/orders/0", "letter Z"},
        {hangman("'a'", "'" ALPHABET "a'"), "word_too_long", "/orders/0", "27 letters"});
}
END_TEST

/* Even laid out one word a line and indented, the largest request is within the default limit. */
START_TEST(the_largest_killer_word_request_fits) {
    static char words[OW_HANGMAN_MAX_WORDS * 32];
    char *end = words;
    for (int i = 0; i < OW_HANGMAN_MAX_WORDS; i++) {
        end += sprintf(end, "%s\r\n        'zzzzzz%c%c%c%c'", i > 0 ? "," : "", 'a' + i / 1000,
                       'a' + i / 100 % 10, 'a' + i / 10 % 10, 'a' + i % 10);
    }
    const char *body =
        hangman(words, repeated("\r\n        '" ALPHABET "'", OW_HANGMAN_MAX_ORDERS));
    ck_assert_uint_le(strlen(body), 262144);
    expect_reply("/puzzles/killer-word", body,
                 text_of("{'results':[%s]}", repeated("{'word':'zzzzzzjjjj','misses':9}", 100)));
}
END_TEST

START_TEST(pseudominion) {
    const char *path = "/puzzles/pseudominion";
    expect_reply(path, "{'hand':[{'turns':1,'score':2,'draw':1}],'deck':[" CARD "," CARD "]}",
                 "{'score':52}");
    expect_reply(path, text_of("{'hand':[%s],'deck':null}", repeated(CARD, 80)), "{'score':4000}");
    EXPECT_REFUSALS(
        path, {"{'deck':[" CARD "]}", "invalid_field", "/hand", "missing"},
        {"{'hand':[]}", "invalid_field", "/hand", "1 to 80"},
        {text_of("{'hand':[%s]}", repeated(CARD, 81)), "invalid_field", "/hand", "not 81"},
        {text_of("{'hand':[" CARD "],'deck':[%s]}", repeated(CARD, 80)), "invalid_field", "/deck",
         "81 cards"},
        {"{'hand':[[0,1,2]]}", "invalid_field", "/hand/0", "an object"},
        {"{'hand':[{'draw':3}]}", "invalid_field", "/hand/0/draw", "0 to 2"},
        {"{'hand':[{'draw':0,'score':51}]}", "invalid_field", "/hand/0/score", "0 to 50"},
        {"{'hand':[{'draw':0,'score':0,'turns':51}]}", "invalid_field", "/hand/0/turns", "0 to 50"},
        {"{'hand':[" CARD "],'deck':[" CARD ",{'turn':1}]}", "invalid_field", "/deck/1/turn",
         "draw, score, turns"});
}
END_TEST

START_TEST(grid_escape) {
    const char *path = "/puzzles/grid-escape";
    expect_reply(path, "{'rows':3,'columns':2,'escapes':3}",
                 "{'possible':true,'grid':['EW','NS','SS']}");
    expect_reply(path, "{'rows':1,'columns':1,'escapes':0}", "{'possible':false,'grid':null}");
    expect_reply(path, "{'rows':100,'columns':1,'escapes':0}",
                 text_of("{'possible':true,'grid':['S',%s]}", repeated("'N'", 99)));
    const response wide = post(path, "{'rows':1,'columns':100,'escapes':100}");
    ck_assert_uint_eq(strlen(member(wide.json, "grid")->child->valuestring), 100);
    EXPECT_REFUSALS(
        path, {"{'rows':0,'columns':1,'escapes':0}", "invalid_field", "/rows", "1 to 100"},
        {"{'rows':1,'columns':101,'escapes':0}", "invalid_field", "/columns", "1 to 100"},
        {"{'rows':17,'columns':6,'escapes':0}", "invalid_field", "/columns", "102 cells"},
        {"{'rows':2,'columns':3,'escapes':7}", "invalid_field", "/escapes", "0 to 6"});
}
END_TEST

START_TEST(parcel_posts) {
    const char *path = "/puzzles/parcel-posts";
    const char *hills = repeated("0,1000", 500);
    expect_reply(path, "{'heights':[1,5,5,2,0,3,9,4]}", "{'posts':2,'positions':[3,5]}");
    expect_reply(path, "{'heights':[1,2,3,4,0]}", "{'posts':0,'positions':[]}");
    ck_assert(number_at(post(path, text_of("{'heights':[%s,0]}", hills)).json, "posts") == 499);
    EXPECT_REFUSALS(
        path, {text_of("{'heights':[%s,0,0]}", hills), "invalid_field", "/heights", "not 1002"},
        {"{'heights':[1,2,1,2]}", "invalid_field", "/heights", "5 to 1001"},
        {"{'heights':[1,2,1,1001,1]}", "invalid_field", "/heights/3", "0 to 1000"},
        {"{'heights':[1,2.5,1,2,1]}", "invalid_field", "/heights/1", "not 2.5"},
        {"{'heights':[5,4,4,3,2]}", "invalid_field", "/heights", "never rises"});
}
END_TEST

START_TEST(sheepwalking) {
    const char *path = "/puzzles/sheepwalking";
    expect_reply(path, "{'x':0,'y':-0}", "{'expected_moves':0}");
    expect_reply(path, "{'x':1,'y':-1}", "{'expected_moves':4}");
    ck_assert_double_eq_tol(number_at(post(path, "{'x':-500,'y':500}").json, "expected_moves"),
                            1026.706085222, 1e-8);
    EXPECT_REFUSALS(path, {"{'x':501,'y':0}", "invalid_field", "/x", "-500 to 500"},
                    {"{'x':0,'y':-501}", "invalid_field", "/y", "-500 to 500"},
                    {"{'x':0,'y':null}", "invalid_field", "/y", "missing"});
}
END_TEST

START_TEST(war_of_the_words) {
    const char *path = "/puzzles/war-of-the-words";
    const char *exchanges = repeated("'BADGE','CHIEF'", 100);
    expect_reply(path, "{'turns':[]}", "{'word':'AAAAA'}");
    expect_reply(path, "{'turns':['badge',' Chief']}", "{'word':'CHIEF'}");
    expect_reply(path, text_of("{'turns':[%s]}", exchanges), "{'word':'CHIEF'}");
    EXPECT_REFUSALS(path, {"{}", "invalid_field", "/turns", "missing"},
                    {"{'turns':['BADGE']}", "invalid_field", "/turns", "odd number"},
                    {text_of("{'turns':[%s,'BADGE','CHIEF']}", exchanges), "invalid_field",
                     "/turns", "not 202"},
                    {"{'turns':['BADGE','BAKED']}", "invalid_word", "/turns/1", "A to J"},
                    {"{'turns':['BAD','CHIEF']}", "invalid_word", "/turns/0", "5 letters"},
                    {"{'turns':['BADGED','CHIEF']}", "word_too_long", "/turns/0", "at most 5"});
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, freecell_statistics);
    tcase_add_test(tests, killer_word);
    tcase_add_test(tests, the_largest_killer_word_request_fits);
    tcase_add_test(tests, pseudominion);
    tcase_add_test(tests, grid_escape);
    tcase_add_test(tests, parcel_posts);
    tcase_add_test(tests, sheepwalking);
    tcase_add_test(tests, war_of_the_words);
}
