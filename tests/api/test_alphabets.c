/* Alphabets, and the one rule by which words are spelled in them. */
#include "api/spelling/spell.h"
#include "support/calls.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#define A_TO_Z "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

static const char *first_page(const char *alphabet, const char *members) {
    const response got =
        post("/matches", text_of("{'alphabet':'%s','limit':3,%s}", alphabet, members));
    ck_assert_msg(got.status == 200, "%s gave %s", members, got.text);
    return got.text;
}

/* The cases that the page is tested on too: a text, an alphabet, and the word, or null for a text
 * that is refused. The caller deletes them. */
static cJSON *read_spellings(void) {
    static char text[1 << 16];
    FILE *file = fopen(SPELLINGS, "r");
    ck_assert_ptr_nonnull(file);
    cJSON *cases = cJSON_ParseWithLength(text, fread(text, 1, sizeof text, file));
    fclose(file);
    ck_assert_int_gt(cJSON_GetArraySize(cases), 0);
    return cases;
}

static const char *text_in(const cJSON *object, const char *name) {
    return cJSON_GetStringValue(member(object, name));
}

static void expect_spelling(const char *alphabet, const char *typed, const char *word) {
    ck_assert_str_eq(first_page(alphabet, text_of("'pattern':'%s'", typed)),
                     text_of("{\"count\":1,\"words\":[\"%s\"],\"next\":null}", word));
    ck_assert_str_eq(first_page(alphabet, text_of("'odd':['%s'],'after':'%s'", typed, typed)),
                     first_page(alphabet, text_of("'odd':['%s'],'after':'%s'", word, word)));
}

static void expect_no_spelling(const char *alphabet, const char *typed) {
    EXPECT_REFUSALS("/matches",
                    {text_of("{'alphabet':'%s','odd':['%s']}", alphabet, typed), "invalid_word",
                     "/odd/0", "Character"},
                    {text_of("{'alphabet':'%s','pattern':'%s'}", alphabet, typed), "invalid_field",
                     "/pattern", "Character"});
}

START_TEST(one_rule_reads_patterns_guesses_and_after) {
    cJSON *cases = read_spellings();
    for (const cJSON *row = cases->child; row != NULL; row = row->next) {
        if (text_in(row, "word") != NULL) {
            expect_spelling(text_in(row, "alphabet"), text_in(row, "text"), text_in(row, "word"));
        } else {
            expect_no_spelling(text_in(row, "alphabet"), text_in(row, "text"));
        }
    }
    cJSON_Delete(cases);
}
END_TEST

static bool spells_first_letter(const api_alphabet *alphabet, const char *text) {
    const spelled_word spelled = spell_word(alphabet, NULL, (text_span){text, strlen(text)});
    return spelled.rest.size == 0 && strcmp(spelled.word.text, "A") == 0;
}

/* Whatever may be a letter is read back from a reply, and in its decomposed form. */
START_TEST(every_letter_of_unicode_survives_the_round_trip) {
    size_t letters = 0;
    for (int32_t code = 'A'; code < 0x20000; code++) {
        char letter[8] = "";
        utf8proc_encode_char(code, (uint8_t *)letter);
        char text[16];
        snprintf(text, sizeof text, "%s7", letter);
        api_alphabet alphabet;
        if (!alphabet_parse((text_span){text, strlen(text)}, &alphabet, &(alphabet_fault){""})) {
            continue;
        }
        letters++;
        const char *capital = alphabet.capitals[0].text;
        char *decomposed = (char *)utf8proc_NFD((const uint8_t *)letter);
        char *composed = (char *)utf8proc_NFC((const uint8_t *)capital);
        if (!spells_first_letter(&alphabet, letter) || !spells_first_letter(&alphabet, capital) ||
            !spells_first_letter(&alphabet, decomposed) || strcmp(composed, capital) != 0) {
            ck_abort_msg("U+%04X", (unsigned)code);
        }
        free(decomposed);
        free(composed);
    }
    ck_assert_uint_gt(letters, 50000);
}
END_TEST

static const char *const cached_alphabets[] = {A_TO_Z, SPANISH, RUSSIAN, "ıiâαωकल"};

/* There are far more characters than slots, and the longest do not fit in one. */
START_TEST(a_cache_changes_no_spelling) {
    static const char *const marks[] = {"", "\u0303", "\u0302\u0301\u0323\u0304", "\u200d"};
    api_alphabet alphabet;
    const char *letters = cached_alphabets[_i];
    ck_assert(
        alphabet_parse((text_span){letters, strlen(letters)}, &alphabet, &(alphabet_fault){""}));
    spelling_cache cache = {0};
    for (int32_t code = 1; code < 0x2000; code++) {
        char letter[8] = "";
        utf8proc_encode_char(code, (uint8_t *)letter);
        char text[32];
        const int size = sprintf(text, "%s%s%s", letter, letter, marks[(code + _i) % 4]);
        const text_span word = {text, (size_t)size};
        const spelled_word cached = spell_word(&alphabet, &cache, word);
        const spelled_word fresh = spell_word(&alphabet, NULL, word);
        if (strcmp(cached.word.text, fresh.word.text) != 0 || cached.rest.size != fresh.rest.size) {
            ck_abort_msg("U+%04X", (unsigned)code);
        }
    }
}
END_TEST

START_TEST(the_alphabet_gives_the_order) {
    expect_reply("/matches", "{'alphabet':' 2z1\\n','length':2,'limit':4,'after':'2z'}",
                 "{'count':9,'words':['21','Z2','ZZ','Z1'],'next':'Z1'}");
    expect_reply("/matches", "{'dictionary':'es','length':5,'limit':2,'after':'cańon'}",
                 "{'count':7,'words':['CAÑON','SENAL'],'next':'SENAL'}");
    expect_reply("/explain", "{'alphabet':'ба','odd':['а'],'even':['А']}",
                 "{'count':0,'conflict':['/even/0','/odd/0'],'flips':[{'pointer':'/even/0',"
                 "'count':1,'word':'А'},{'pointer':'/odd/0','count':1,'word':'Б'}]}");
}
END_TEST

/* 32^12 is 2^60, and the last letter is bit 31 of a set. */
START_TEST(the_thirty_second_letter_is_like_the_others) {
    expect_reply("/matches", "{'alphabet':'" RUSSIAN "','length':12,'limit':0}",
                 "{'count':1152921504606846976,'words':[],'next':null}");
    expect_reply("/matches",
                 "{'alphabet':'" RUSSIAN "','pattern':'[^я][яа].','letters':true,"
                 "'limit':1,'after':'юяю'}",
                 "{'count':1984,'words':['ЮЯЯ'],'next':null,'letters':["
                 "'АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮ','АЯ','" RUSSIAN "']}");
}
END_TEST

START_TEST(a_bad_alphabet_is_refused_with_its_cause) {
    static const char *const faults[][2] = {
        {"''", "2 to 32 letters or digits, not 0"},
        {"'n\\u0303'", "not 1"},
        {"'" A_TO_Z "0123456'", "not 33"},
        {"'AaB'", "\"A\" and \"a\" are the same letter twice"},
        {"'σς'", "\"σ\" (U+03C3) and \"ς\" (U+03C2) are the same"},
        {"'ñN\\u0303'", "twice"},
        {"'İi'", "twice"},
        {"'A-Z'", "\"-\" is not a letter or a digit"},
        {"'A B'", "\" \" is not a letter"},
        {"'AB.'", "\".\" is not a letter"},
        {"'\\u0301AB'", "(U+0301) is not a letter"},
        {"'A\\u200dB'", "U+200D (an invisible character) is not a letter"},
        {"'\\u1161\\u1100'", "not a letter"},
        {"'AB\xFF'", "0xFF (a byte that is not UTF-8)"},
        {"['A','B']", "a string"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        EXPECT_REFUSALS("/hint", {text_of("{'length':2,'alphabet':%s}", faults[i][0]),
                                  "invalid_field", "/alphabet", faults[i][1]});
    }
}
END_TEST

START_TEST(an_error_quotes_the_character_as_it_was_sent) {
    EXPECT_REFUSALS(
        "/matches",
        {"{'odd':['слово']}", "invalid_word", "/odd/0",
         "Character 1 of \"слово\" is \"с\" (U+0441). Use only the game's alphabet: " A_TO_Z "."},
        {"{'dictionary':'ru','odd':['мои\\u0306ka']}", "invalid_word", "/odd/0",
         "Character 4 of \"мои\u0306ka\" is \"k\""},
        {"{'alphabet':'01','odd':['0e\\u0301']}", "invalid_word", "/odd/0", "is \"e\u0301\""},
        {"{'alphabet':'AO','odd':['œ']}", "invalid_word", "/odd/0", "\"œ\""},
        {"{'alphabet':'가나','odd':['각']}", "invalid_word", "/odd/0", "\"각\""},
        {"{'odd':['\\u0301A']}", "invalid_word", "/odd/0", "Character 1"},
        {"{'odd':['A\\u202eB']}", "invalid_word", "/odd/0",
         "\"A?B\" is U+202E (an invisible character)"},
        {"{'odd':['CAF\xC9']}", "invalid_word", "/odd/0", "0xC9 (a byte that is not UTF-8)"},
        {"{'odd':['A™']}", "invalid_word", "/odd/0", "\"™\""},
        {"{'odd':['ßßßßßßa']}", "word_too_long", "/odd/0", "13 letters"},
        {"{'odd':['maß','MAS']}", "length_mismatch", "/odd/1",
         "/odd/0 is read as MASS. /odd/1 is read as MAS."},
        {"{'odd':['maß'],'length':3}", "length_mismatch", "/length", "is read as MASS."},
        {"{'odd':['12']}", "invalid_word", "/odd/0", "or an alphabet that has it"},
        {"{'pattern':'...........ß'}", "word_too_long", "/pattern", "at most 12"},
        {"{'pattern':'[aß]'}", "invalid_field", "/pattern", "stands for several"},
        {"{'pattern':'é[aя]'}", "invalid_field", "/pattern", "4 of the pattern \"é[aя]\" is \"я\""},
        {"{'pattern':'[a'}", "invalid_field", "/pattern", "is missing"});
}
END_TEST

START_TEST(the_longest_alphabet_fits_in_an_error) {
    const char *alphabet = "";
    for (int i = 0; i < OW_MAX_ALPHABET; i++) {
        alphabet =
            text_of("%s\\ud840\\udc%02x%s", alphabet, i,
                    "\\ud834\\udd67\\ud834\\udd67\\ud834\\udd67\\ud834\\udd67\\ud834\\udd67");
    }
    const char *body = text_of("{'alphabet':'%s','pattern':'[%s'}", alphabet, repeated("я", 40));
    EXPECT_REFUSALS("/matches", {body, "invalid_field", "/pattern", "\U0001D167."});
}
END_TEST

/* Spelling any of these would end at its first character, with another message. */
START_TEST(a_text_is_measured_before_it_is_spelt) {
    static const char *const fields[][4] = {
        {"/matches", "{'length':2,'alphabet':'%s'}", "invalid_field", "/alphabet"},
        {"/matches", "{'pattern':'%s'}", "word_too_long", "/pattern"},
        {"/matches", "{'length':2,'after':'%s'}", "word_too_long", "/after"},
        {"/hint", "{'even':['%s']}", "word_too_long", "/even/0"},
        {"/solve", "{'odd':['%s']}", "word_too_long", "/odd/0"},
        {"/riddle", "{'length':3,'seed':'','secret':'%s'}", "word_too_long", "/secret"},
        {"/puzzles/war-of-the-words", "{'turns':['%s']}", "word_too_long", "/turns/0"},
    };
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        EXPECT_REFUSALS(fields[i][0], {text_of(fields[i][1], repeated("!", 3000)), fields[i][2],
                                       fields[i][3], "it has 5999 bytes"});
    }
    expect_reply("/matches", text_of("{'pattern':'%5000s'}", "ox"),
                 "{'count':1,'words':['OX'],'next':null}");
}
END_TEST

START_TEST(the_contest_problems_keep_to_a_to_z) {
    EXPECT_REFUSALS("/solve",
                    {"{'odd':['Äpfel']}", "invalid_word", "/odd/0", "Character 1 of \"Äpfel\""},
                    {"{'odd':['CAFÉ']}", "invalid_word", "/odd/0", "POST /matches takes"},
                    {"{'odd':['1'],'alphabet':'01'}", "invalid_field", "/alphabet", "no field"});
    EXPECT_REFUSALS("/puzzles/war-of-the-words",
                    {"{'turns':['ÉCOLE']}", "invalid_word", "/turns/0", "from A to Z"});
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, one_rule_reads_patterns_guesses_and_after);
    tcase_add_test(tests, every_letter_of_unicode_survives_the_round_trip);
    tcase_add_loop_test(tests, a_cache_changes_no_spelling, 0, COUNT_OF(cached_alphabets));
    tcase_add_test(tests, the_alphabet_gives_the_order);
    tcase_add_test(tests, the_thirty_second_letter_is_like_the_others);
    tcase_add_test(tests, a_bad_alphabet_is_refused_with_its_cause);
    tcase_add_test(tests, an_error_quotes_the_character_as_it_was_sent);
    tcase_add_test(tests, the_longest_alphabet_fits_in_an_error);
    tcase_add_test(tests, a_text_is_measured_before_it_is_spelt);
    tcase_add_test(tests, the_contest_problems_keep_to_a_to_z);
}
