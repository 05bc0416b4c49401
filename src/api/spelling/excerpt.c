#include "api/spelling/excerpt.h"

#include "base/common.h"

#include <stdio.h>
#include <string.h>

enum { MAX_CODE_SIZE = 4 }; /* the bytes of one code point */

api_excerpt api_excerpt_of_span(text_span text) {
    static const char ellipsis[] = "...";
    api_excerpt excerpt = {{0}};
    size_t size = 0;
    /* No more can show, and one character may have any number of accents. */
    text.size = MIN(text.size, MAX_CODE_SIZE * sizeof excerpt.text);
    while (text.size > 0) {
        const text_span next = first_character(text).text;
        const text_span shown = printable_size(next) == next.size ? next : (text_span){"?", 1};
        if (size + shown.size > sizeof excerpt.text - sizeof ellipsis) {
            memcpy(excerpt.text + size, ellipsis, sizeof ellipsis);
            break;
        }
        memcpy(excerpt.text + size, shown.bytes, shown.size);
        size += shown.size;
        text = without_first(text, next.size);
    }
    return excerpt;
}

api_excerpt api_excerpt_of(const char *text) {
    return api_excerpt_of_span(span_of(text));
}

character_name name_of_character(character written) {
    character_name name;
    const api_excerpt excerpt = api_excerpt_of_span(written.text);
    if (written.code == NOT_UTF8) {
        snprintf(name.text, sizeof name.text, "0x%02X (a byte that is not UTF-8)",
                 (unsigned)(unsigned char)written.text.bytes[0]);
    } else if (printable_size(written.text) < written.text.size) {
        const character hidden =
            first_character(without_first(written.text, printable_size(written.text)));
        snprintf(name.text, sizeof name.text, "U+%04X (an invisible character)",
                 (unsigned)hidden.code);
    } else if (written.single && written.code > '~') {
        snprintf(name.text, sizeof name.text, "\"%s\" (U+%04X)", excerpt.text,
                 (unsigned)written.code);
    } else {
        snprintf(name.text, sizeof name.text, "\"%s\"", excerpt.text);
    }
    return name;
}
