/* Which web pages may read a reply. A policy is a value of --cors-origin: "*", "off" or a
 * comma-separated list of origins. */
#ifndef ODDWORD_SERVER_HTTP_CORS_H
#define ODDWORD_SERVER_HTTP_CORS_H

#include <stdbool.h>

/* The value for Access-Control-Allow-Origin, or NULL for none. `origin` may be NULL. */
const char *cors_allowed_origin(const char *policy, const char *origin);

/* Whether that value depends on the origin, which caches must then be told. */
bool cors_varies(const char *policy);

#endif
