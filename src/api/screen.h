/* The operator's unwanted words. What they spell depends on the alphabet, so they are kept as text.
 */
#ifndef ODDWORD_API_SCREEN_H
#define ODDWORD_API_SCREEN_H

#include "api/lists.h"

/* Gives every list its screen, so it comes after the last is added. `words` is UTF-8 from malloc,
 * each word followed by a line feed; the lists own it, even after a failure. */
ow_status api_lists_screen(api_lists *lists, char *words, size_t size);

typedef struct {
    const ow_dictionary *words; /* NULL when the alphabet spells none */
    ow_dictionary *own;         /* the caller frees this */
} api_screen;

/* That of a list with the same alphabet, or else one that is spelt now. */
ow_status api_screen_in(const api_lists *lists, const api_alphabet *alphabet, const ow_stop *stop,
                        api_screen *screen);

#endif
