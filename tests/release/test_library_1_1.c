/* A program written for release 1.1, which calls each function that it added and expects what it
 * got then. Never change it to suit the library. */
#include <oddword/alphabet.h>
#include <oddword/setting.h>
#include <oddword/variant.h>

#undef NDEBUG
#include <assert.h>
#include <string.h>

#define SAME_TEXT(a, b) (strcmp(a, b) == 0)

/* Fields go by position, so that -Wextra reports one that was added. */
static const ow_alphabet three = {3, {0}};
static const ow_guess triangle[] = {{{"AB"}, OW_ODD}, {{"BC"}, OW_ODD}, {{"CA"}, OW_ODD}};

static void variants(void) {
    assert(ow_answer_to(&(ow_word){"SAY"}, &(ow_word){"SEE"}) == OW_ODD);

    const ow_variant variant = {{2, triangle, 2, {0}, NULL}, three, 0};
    ow_word words[3];
    ow_matches matches;
    assert(ow_variant_matches(&variant, &(ow_page){NULL, 3, false, words}, NULL, &matches) ==
           OW_OK);
    assert(matches.count == 2 && SAME_TEXT(words[0].text, "AC") && SAME_TEXT(words[1].text, "BB"));

    uint32_t letters[OW_MAX_LENGTH];
    assert(ow_variant_letters(&variant, NULL, letters) == OW_OK);
    assert(letters[0] == 3 && letters[1] == 6);

    ow_diagnosis diagnosis;
    const ow_variant stuck = {{2, triangle, 3, {0}, NULL}, three, 0};
    assert(ow_variant_explain(&stuck, true, NULL, &diagnosis) == OW_OK);
    assert(diagnosis.explanation.in_conflict[2] && diagnosis.explanation.if_flipped[2] == 2);
    assert(SAME_TEXT(diagnosis.first_if_flipped[2].text, "AC"));
}

static void mistakes(void) {
    ow_dictionary *list = NULL;
    assert(ow_dictionary_make(&three, "AC\nBB\nCCC\n", 10, &list) == OW_OK);
    assert(ow_dictionary_count(list, 2) == 2);
    ow_hint hint;
    const ow_variant variant = {{2, triangle, 3, {0}, list}, {0, {0}}, 1};
    assert(ow_variant_hint(&variant, NULL, NULL, &hint) == OW_OK);
    assert(hint.count == 2 && hint.if_even == 1 && hint.if_odd == 1);
    ow_dictionary_free(list);
}

static void setting(void) {
    assert(!ow_is_offensive(&(ow_alphabet){0, {0}}, &(ow_word){"CAKE"}));
    ow_dictionary *list = NULL;
    const char words[] = "AAA\nAAB\nABC\nBAC\nBBA\nBCB\nCAB\nCBC\nCCA\nCCC\nACB\nBAA\n";
    assert(ow_dictionary_make(&three, words, sizeof words - 1, &list) == OW_OK);
    const ow_draw draw = {list, NULL, 3, "seed", 4};
    ow_word secret;
    assert(ow_draw_secret(&draw, &secret) == OW_OK && SAME_TEXT(secret.text, "BCB"));
    ow_riddle riddle;
    assert(ow_make_riddle(&draw, NULL, NULL, &riddle) == OW_OK);
    assert(SAME_TEXT(riddle.solution.text, "BCB") && riddle.clue_count == 4);
    ow_dictionary_free(list);

    assert(ow_dictionary_common(&list) == OW_OK && ow_dictionary_size(list) > 0);
    ow_dictionary_free(list);
}

int main(void) {
    variants();
    mistakes();
    setting();
    return 0;
}
