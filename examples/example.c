/* Solves a small game with liboddword, then asks for a hint in a larger one.
 * Build: cc example.c $(pkg-config --cflags --libs oddword) */
#include <oddword/game.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static ow_status print_matches(void) {
    static const ow_guess guesses[] = {
        {{"DAY"}, OW_EVEN}, {{"MAY"}, OW_EVEN}, {{"BUY"}, OW_EVEN},
        {{"SAY"}, OW_ODD},  {{"DUE"}, OW_ODD},  {{"TEN"}, OW_ODD},
    };
    const ow_game game = {.length = 3, .guesses = guesses, .guess_count = 6};
    ow_word words[10];
    ow_matches matches;
    const ow_status status =
        ow_find_matches(&game, &(ow_page){.limit = 10, .words = words}, NULL, &matches);
    for (size_t i = 0; status == OW_OK && i < matches.listed; i++) {
        puts(words[i].text);
    }
    return status;
}

static ow_status print_hint(void) {
    ow_dictionary *english = NULL;
    ow_hint hint;
    ow_status status = ow_dictionary_embedded(&english);
    if (status == OW_OK) {
        status = ow_find_hint(&(ow_game){.length = 5, .dictionary = english}, NULL, &hint);
        ow_dictionary_free(english);
    }
    if (status == OW_OK) {
        printf("%s splits %" PRIu64 " words into %" PRIu64 " and %" PRIu64 "\n", hint.guess.text,
               hint.count, hint.if_even, hint.if_odd);
    }
    return status;
}

int main(void) {
    ow_status status = print_matches();
    if (status == OW_OK) {
        status = print_hint();
    }
    if (status != OW_OK) {
        fprintf(stderr, "oddword: %s\n", ow_status_text(status));
    }
    return status == OW_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
