#include "server/http/headers.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct {
    request_headers *headers;
    bool knows_chunks;
    unsigned framings;
} headers_scan;

static bool is_id(const char *text, size_t size) {
    for (size_t i = 0; i < size; i++) {
        if (!is_letter(text[i]) && (text[i] < '0' || text[i] > '9') &&
            strchr("-_.:=+/", text[i]) == NULL) {
            return false;
        }
    }
    return true;
}

static void make_id(random_stream *ids, char *id) {
    enum { DIGITS = 16 };
    uint64_t bits = random_next(ids);
    for (int i = 0; i < DIGITS; i++, bits >>= 4) {
        id[i] = "0123456789abcdef"[bits & 15];
    }
    id[DIGITS] = '\0';
}

/* libmicrohttpd 0.9 appends a header's continuation line to its name, and so overlooks the header.
 * What tells that from a name that was sent so is that the name has moved, to behind its value. */
static bool is_folded(const char *name, const char *value, const char *header) {
    return (uintptr_t)name > (uintptr_t)value && strncasecmp(name, header, strlen(header)) == 0;
}

/* A proxy and libmicrohttpd might each read one of these faults in its own way, and so disagree
 * on where the next request starts. */
static enum MHD_Result scan_header(void *context, enum MHD_ValueKind kind, const char *name,
                                   size_t name_size, const char *value, size_t value_size) {
    (void)kind;
    headers_scan *scan = context;
    request_headers *headers = scan->headers;
#define NAMED(literal) (name_size == sizeof(literal) - 1 && strcasecmp(name, literal) == 0)
    if (strpbrk(name, " \t\r") != NULL) {
        headers->framing_fault = "A header's name holds white space. Remove it.";
    } else if (is_folded(name, value, MHD_HTTP_HEADER_CONTENT_LENGTH) ||
               is_folded(name, value, MHD_HTTP_HEADER_TRANSFER_ENCODING)) {
        headers->framing_fault = "The header that gives the body's length is folded. Use one line.";
    } else if (NAMED(MHD_HTTP_HEADER_CONTENT_LENGTH)) {
        scan->framings++;
        headers->content_length = strtoull(value, NULL, 10);
    } else if (NAMED(MHD_HTTP_HEADER_TRANSFER_ENCODING)) {
        scan->framings++;
        if (!scan->knows_chunks || strcasecmp(value, "chunked") != 0) {
            headers->framing_fault = "The only Transfer-Encoding is \"chunked\", with HTTP/1.1.";
        }
    } else if (NAMED(MHD_HTTP_HEADER_EXPECT)) {
        headers->expects_continue = strcasecmp(value, "100-continue") == 0;
    } else if (NAMED(MHD_HTTP_HEADER_IF_NONE_MATCH)) {
        headers->if_none_match = value;
    } else if (NAMED(MHD_HTTP_HEADER_ORIGIN)) {
        headers->origin = value;
    } else if (NAMED(MHD_HTTP_HEADER_ACCESS_CONTROL_REQUEST_METHOD)) {
        headers->preflight = true;
    } else if (NAMED(HEADER_REQUEST_ID) && value_size < sizeof headers->id &&
               is_id(value, value_size)) {
        memcpy(headers->id, value, value_size + 1);
    }
#undef NAMED
    return MHD_YES;
}

void headers_read(struct MHD_Connection *connection, const char *version, random_stream *ids,
                  request_headers *headers) {
    *headers = (request_headers){0};
    headers_scan scan = {.headers = headers,
                         .knows_chunks = strcmp(version, MHD_HTTP_VERSION_1_0) != 0};
    MHD_get_connection_values_n(connection, MHD_HEADER_KIND, scan_header, &scan);
    if (scan.framings > 1) {
        headers->framing_fault =
            "The body's length is given more than once. Send one Content-Length "
            "or one Transfer-Encoding.";
    }
    if (headers->id[0] == '\0') {
        make_id(ids, headers->id);
    }
}
