/* POST /steps. tests/game/test_reasoning.c checks the steps themselves; here is how they are told.
 */
#include "support/calls.h"

#include <string.h>

START_TEST(a_step_names_its_rule_guesses_and_letters) {
    expect_reply("/steps", "{'even':['day'],'odd':['say'],'pattern':'[DMS][AE]Y'}",
                 "{'difficulty':null,'letters':['DS','AE','Y'],'steps':[{'rule':'pair','guesses':"
                 "['/even/0','/odd/0'],'letters':['DS','AE','Y'],'text':'DAY is even and SAY is "
                 "odd, and they differ only in the first letter. Only that letter can have changed "
                 "the answer, so one of them has it right. So the first letter is D or S.'}]}");
    expect_reply("/steps", "{'pattern':'ñ1','alphabet':'1Ñ'}",
                 "{'difficulty':'easy','letters':['Ñ','1'],'steps':[]}");
}
END_TEST

/* A game, and the text of its first step. */
static const char *const first_steps[][2] = {
    {"{'odd':['SEE'],'pattern':'[^S]E.'}",
     "SEE has an odd number of letters in the right place. Its first E is right, and its S is "
     "ruled out. That makes one right so far, which is odd already: its second E must be wrong. So "
     "the third letter is not E."},
    {"{'even':['SEE'],'pattern':'[^S][^E][AEO]'}",
     "SEE has an even number of letters in the right place. Its S and first E are ruled out. That "
     "makes zero right so far, which is even already: its second E must be wrong. So the third "
     "letter is not E, which leaves A or O."},
    {"{'odd':['CAT'],'pattern':'CAP'}",
     "CAT has an odd number of letters in the right place. Its C and A are right, and its T is "
     "ruled out. That makes two right, which is even, not odd. That is a contradiction."},
    {"{'even':['A']}", "A has an even number of letters in the right place. It has only one "
                       "letter, and zero is even. So the first letter is not A."},
    {"{'even':['CAT'],'odd':['CAT']}", "CAT is even and CAT is odd, but one guess cannot have both "
                                       "answers. That is a contradiction."},
    {"{'even':['DAY','MAY']}",
     "DAY and MAY are both even, and they differ only in the first letter. If it were D or M, one "
     "of them would have one more letter right, and their answers would differ. So the first "
     "letter is not D or M."},
    {"{'even':['MIKE','MORE'],'pattern':'.[^I][KR].'}",
     "MIKE and MORE are both even, so between them they have an even number of letters in the "
     "right place. They share their first letter (M) and fourth (E), which count twice or not at "
     "all, and so can be left out. The third letter is K or R, so exactly one of them has it "
     "right. That makes one right so far, which is odd, so one more is needed: one of them must "
     "have the second letter right. I is already ruled out there. So the second letter is O."},
    {"{'odd':['HOOP','JUMP'],'pattern':'.O[^OM].'}",
     "HOOP and JUMP are both odd, so between them they have an even number of letters in the right "
     "place. They share their fourth letter (P), which counts twice or not at all, and so can be "
     "left out. Their third letters (O and M) are ruled out. The second letter is O, so HOOP has "
     "it right. That makes one right so far, which is odd, so one more is needed: one of them must "
     "have the first letter right. So the first letter is H or J."},
    {"{'odd':['CAT','DOG','PEN']}",
     "CAT, DOG and PEN are odd, but none of their letters is known to be right. Each of these "
     "three guesses needs at least one more right letter. A position helps only the guesses that "
     "have its letter. At best, the first letter helps one of them (as C, D or P), the second one "
     "(as A, E or O) and the third one (as G, N or T). That is three in all, with none to spare, "
     "so each must do its best. So the first letter is C, D or P; the second letter is A, E or O; "
     "and the third letter is G, N or T."},
    {"{'odd':['ña','aé','éñ'],'alphabet':'aéñ'}",
     "ÑA, AÉ and ÉÑ are odd, but none of their letters is known to be right. Each of these three "
     "guesses needs at least one more right letter. A position helps only the guesses that have "
     "its letter. At best, the first letter helps one of them (as A, É or Ñ) and the second one "
     "(as A, É or Ñ). That is two in all, but three are needed. That is a contradiction."},
    {"{'odd':['CAT','PAN','WAX','DOG']}",
     "CAT, PAN, WAX and DOG are odd, but none of their letters is known to be right. Each of these "
     "four guesses needs at least one more right letter. A position helps only the guesses that "
     "have its letter. At best, the first letter helps one of them (as C, D, P or W), the second "
     "three (as A) and the third one (as G, N, T or X). That is five in all, with only one to "
     "spare, so the second letter must help at least two. So the second letter is A."},
};

START_TEST(each_kind_of_step_is_told_in_full) {
    const response got = post("/steps", first_steps[_i][0]);
    ck_assert_str_eq(text_at(cJSON_GetArrayItem(member(got.json, "steps"), 0), "text"),
                     first_steps[_i][1]);
}
END_TEST

START_TEST(a_supposition_has_steps_of_its_own) {
    const response got = post("/steps", "{'even':['ACB','BAB','CBB'],'alphabet':'ABC'}");
    const cJSON *step = member(got.json, "steps")->child;
    ck_assert_str_eq(
        text_at(step, "text"),
        "Suppose that the third letter is B. Then ACB, BAB and CBB lead to a "
        "contradiction in one step. So the third letter is not B, which leaves A or C.");
    ck_assert(number_at(member(step, "suppose"), "position") == 2);
    ck_assert_str_eq(text_at(member(step, "suppose"), "letters"), "B");
    const cJSON *own = member(step, "steps");
    const cJSON *last = cJSON_GetArrayItem(own, cJSON_GetArraySize(own) - 1);
    ck_assert_str_eq(member(last, "letters")->child->valuestring, "");
    ck_assert_ptr_nonnull(strstr(text_at(last, "text"), "contradiction"));
}
END_TEST

START_TEST(names_the_field_at_fault) {
    EXPECT_REFUSALS("/steps", {"{}", "invalid_field", "/length", "unknown"},
                    {"{'length':3,'dictionary':true}", "invalid_field", "/dictionary", "no field"},
                    {"{'length':3,'mistakes':0}", "invalid_field", "/mistakes", "no field"},
                    {"{'length':3,'exclude':[]}", "invalid_field", "/exclude", "no field"},
                    {text_of("{'odd':[%s]}", repeated("'AB'", 33)), "too_many_guesses", "", "32"});
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_step_names_its_rule_guesses_and_letters);
    tcase_add_loop_test(tests, each_kind_of_step_is_told_in_full, 0, COUNT_OF(first_steps));
    tcase_add_test(tests, a_supposition_has_steps_of_its_own);
    tcase_add_test(tests, names_the_field_at_fault);
}
