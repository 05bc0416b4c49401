/* A program written for release 1.0, which calls each of its functions and expects what it got
 * then. Never change it to suit the library. */
#include <oddword/dictionary.h>
#include <oddword/game.h>
#include <oddword/puzzles.h>
#include <oddword/status.h>

#undef NDEBUG
#include <assert.h>
#include <string.h>

#define SAME_TEXT(a, b) (strcmp(a, b) == 0)

/* Fields go by position, so that -Wextra reports one that was added. */
static const ow_guess day[] = {{{"DAY"}, OW_EVEN}, {{"MAY"}, OW_EVEN}, {{"BUY"}, OW_EVEN},
                               {{"SAY"}, OW_ODD},  {{"DUE"}, OW_ODD},  {{"TEN"}, OW_ODD}};

static uint64_t count_of(ow_game game) {
    uint64_t count = 0;
    assert(ow_count(&game, NULL, &count) == OW_OK);
    return count;
}

static void matches(void) {
    assert(count_of((ow_game){3, day, 6, {0}, NULL}) == 1);
    assert(count_of((ow_game){3, day, 6, {1U << ('S' - 'A')}, NULL}) == 0);
    assert(count_of((ow_game){12, NULL, 0, {0}, NULL}) == UINT64_C(95428956661682176));

    const ow_game game = {3, day + 5, 1, {0}, NULL};
    ow_word words[2];
    ow_matches found;
    assert(ow_find_matches(&game, &(ow_page){"TEM", 2, false, words}, NULL, &found) == OW_OK);
    assert(found.count == 1876 && found.listed == 2 && found.more);
    assert(SAME_TEXT(words[0].text, "TEN") && SAME_TEXT(words[1].text, "TFA"));
    assert(ow_find_matches(&game, &(ow_page){NULL, 2, true, words}, NULL, &found) == OW_OK);
    assert(found.count == 1876 && found.listed == 0);
}

/* Which guess it is was never promised. */
static void hint(void) {
    ow_hint found;
    assert(ow_find_hint(&(ow_game){3, day, 3, {0}, NULL}, NULL, &found) == OW_OK);
    const ow_guess more[] = {day[0], day[1], day[2], {found.guess, OW_ODD}};
    assert(found.count == count_of((ow_game){3, day, 3, {0}, NULL}));
    assert(found.if_odd == count_of((ow_game){3, more, 4, {0}, NULL}));
    assert(found.if_odd > 0 && found.if_even > 0 && found.if_odd + found.if_even == found.count);
}

static void explanation(void) {
    const ow_guess guesses[] = {{{"AB"}, OW_ODD}, {{"BC"}, OW_ODD}, {{"CA"}, OW_ODD}};
    ow_explanation why;
    assert(ow_explain(&(ow_game){2, guesses, 3, {0}, NULL}, NULL, &why) == OW_OK);
    assert(why.count == 0);
    for (size_t i = 0; i < 3; i++) {
        assert(why.in_conflict[i] && why.if_flipped[i] == 2);
    }
}

static void dictionaries(void) {
    static const char text[] = "\uFEFFsee\r\n Sea \n\nSEE\ndon't\ncaf\u00E9\nsaw\t12\n";
    ow_dictionary *list = NULL;
    size_t skipped = 0;
    assert(ow_dictionary_parse(text, sizeof text - 1, &list, &skipped) == OW_OK);
    assert(ow_dictionary_size(list) == 2 && skipped == 3);
    assert(count_of((ow_game){3, day, 6, {0}, list}) == 1);
    ow_dictionary_free(list);

    assert(ow_dictionary_embedded(&list) == OW_OK);
    assert(count_of((ow_game){3, day, 6, {0}, list}) == 1);
    ow_dictionary_free(list);
    ow_dictionary_free(NULL);
}

static bool at_once(void *context) {
    (void)context;
    return true;
}

static void failures(void) {
    uint64_t count = 0;
    const ow_guess past_z = {{"A["}, OW_ODD};
    assert(ow_count(&(ow_game){2, &past_z, 1, {0}, NULL}, NULL, &count) == OW_INVALID);
    assert(ow_count(&(ow_game){13, NULL, 0, {0}, NULL}, NULL, &count) == OW_INVALID);
    assert(ow_dictionary_parse("1\n", 2, &(ow_dictionary *){NULL}, NULL) == OW_INVALID);

    ow_guess long_game[30] = {0};
    for (size_t i = 0; i < 30; i++) {
        for (size_t at = 0; at < 12; at++) {
            long_game[i].word.text[at] = (char)('A' + (i * (at + 1) + at * at) % 31 % 26);
        }
    }
    const ow_stop stop = {at_once, NULL};
    assert(ow_count(&(ow_game){12, long_game, 30, {0}, NULL}, &stop, &count) == OW_STOPPED);

    assert(!SAME_TEXT(ow_status_text(OW_INVALID), ow_status_text(OW_NO_MEMORY)));
    assert(strstr("avx512 avx2 portable", ow_kernel_name()) != NULL);
}

static void puzzles(void) {
    bool possible = false;
    assert(ow_freecell_statistics(4, 75, 9, &possible) == OW_OK && possible);

    const char *const words[] = {"bat", "Rat", "cat"};
    const char *const order = "abcdefghijklmnopqrstuvwxyz";
    ow_killer killer;
    assert(ow_killer_word(&(ow_hangman){words, 3, &order, 1}, NULL, &killer, NULL) == OW_OK);
    assert(killer.word == 1 && killer.misses == 2);

    int score = 0;
    assert(ow_pseudominion((ow_card[]){{1, 2, 1}, {0, 7, 0}}, 2, 1, NULL, &score) == OW_OK);
    assert(score == 9);

    ow_grid grid;
    assert(ow_grid_escape(3, 2, 3, &grid) == OW_OK && grid.possible);
    assert(memcmp(grid.exits, "EWNSSS", 6) == 0);

    ow_posts posts;
    assert(ow_parcel_posts((int[]){1, 5, 5, 2, 0, 3, 9, 4}, 8, &posts) == OW_OK);
    assert(posts.count == 2 && posts.positions[0] == 3 && posts.positions[1] == 5);

    double moves = 0;
    assert(ow_sheepwalking(1, 0, &moves) == OW_OK && moves > 2.999999 && moves < 3.000001);

    ow_war_word word;
    assert(ow_war_of_the_words((ow_war_word[]){{"BADGE"}, {"CHIEF"}}, 2, &word) == OW_OK);
    assert(SAME_TEXT(word.text, "CHIEF") && SAME_TEXT(OW_WAR_LETTERS, "ABCDEFGHIJ"));
}

int main(void) {
    matches();
    hint();
    explanation();
    dictionaries();
    failures();
    puzzles();
    return 0;
}
