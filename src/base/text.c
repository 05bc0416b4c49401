#include "base/text.h"

#include "base/common.h"

#include <string.h>

/* The last three come with pasted or joined text: no-break space, zero-width space, BOM. */
static const text_span spaces[] = {
    {" ", 1},        {"\t", 1},           {"\r", 1},           {"\n", 1},
    {"\xC2\xA0", 2}, {"\xE2\x80\x8B", 3}, {"\xEF\xBB\xBF", 3},
};

/* The size of the space at one end of the text, or 0. */
static size_t space_at(text_span text, bool at_end) {
    for (size_t i = 0; i < COUNT_OF(spaces); i++) {
        const size_t size = spaces[i].size;
        if (size <= text.size &&
            memcmp(text.bytes + (at_end ? text.size - size : 0), spaces[i].bytes, size) == 0) {
            return size;
        }
    }
    return 0;
}

text_span owi_trim(text_span text) {
    size_t size = 0;
    while ((size = space_at(text, false)) > 0) {
        text.bytes += size;
        text.size -= size;
    }
    while ((size = space_at(text, true)) > 0) {
        text.size -= size;
    }
    return text;
}
