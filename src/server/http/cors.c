#include "server/http/cors.h"

#include "base/text.h"

#include <string.h>
#include <strings.h>

static bool allows_all(const char *policy) {
    return strcmp(policy, "*") == 0;
}

bool cors_varies(const char *policy) {
    return !allows_all(policy) && strcasecmp(policy, "off") != 0;
}

/* Takes the first origin off a list, and leaves NULL after the last. An address copied from a
 * browser ends in a slash, which the Origin header never has. */
static text_span take_origin(const char **rest) {
    const size_t size = strcspn(*rest, ",");
    text_span origin = owi_trim((text_span){*rest, size});
    if (origin.size > 0 && origin.bytes[origin.size - 1] == '/') {
        origin.size--;
    }
    *rest = (*rest)[size] == ',' ? *rest + size + 1 : NULL;
    return origin;
}

const char *cors_allowed_origin(const char *policy, const char *origin) {
    if (!cors_varies(policy)) {
        return allows_all(policy) ? policy : NULL;
    }
    for (const char *rest = policy; origin != NULL && rest != NULL;) {
        const text_span listed = take_origin(&rest);
        if (strncasecmp(origin, listed.bytes, listed.size) == 0 && origin[listed.size] == '\0') {
            return origin;
        }
    }
    return NULL;
}
