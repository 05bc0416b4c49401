/* GET /, /web/PATH and /openapi.yaml: the files embedded in the binary. */
#include "api/handlers.h"
#include "base/embedded.h"

#include <string.h>

extern const owi_embedded_file api_files[];

/* The one script inside index.html. When that changes, the browser's console gives the new hash. */
#define INLINE_SCRIPT "'sha256-LxNV7qSyZa/pNfmbfRChXdrtyuJnyD8EMkdc1uVcQKM='"

static const api_header headers[] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self' " INLINE_SCRIPT "; style-src 'self'; img-src 'self'; "
     "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
    {"Cache-Control", "no-cache"},
    {0},
};

static const char *content_type_of(const char *name) {
    static const struct {
        const char *ending;
        const char *type;
    } types[] = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".json", "application/json"},
        {".svg", "image/svg+xml"},
        {".yaml", "application/yaml"},
    };
    const char *ending = strrchr(name, '.');
    for (size_t i = 0; ending != NULL && i < COUNT_OF(types); i++) {
        if (strcmp(ending, types[i].ending) == 0) {
            return types[i].type;
        }
    }
    return "application/octet-stream";
}

/* The page's relative addresses work from the root only, so it is not served under /web/. */
static const char *file_name_for(const char *path) {
    static const char page[] = "index.html";
    static const char folder[] = "/web/";
    if (strncmp(path, folder, strlen(folder)) == 0) {
        const char *name = path + strlen(folder);
        return strcmp(name, page) == 0 ? "" : name;
    }
    return path[1] == '\0' ? page : path + 1;
}

api_reply serve_file(const api_request *request) {
    const char *name = file_name_for(request->path);
    for (const owi_embedded_file *file = api_files; file->name != NULL; file++) {
        if (strcmp(file->name, name) == 0) {
            return (api_reply){.status = 200,
                               .content_type = content_type_of(name),
                               .headers = headers,
                               .body = file->bytes,
                               .size = file->size,
                               .digest = file->digest};
        }
    }
    return api_not_found_reply(request->path);
}
