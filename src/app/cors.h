/* Which web pages may call the service. A policy is "*", "off" or a comma-separated list. */
#ifndef ODDWORD_APP_CORS_H
#define ODDWORD_APP_CORS_H

#include <stdbool.h>

bool cors_is_policy(const char *text);

/* The value for Access-Control-Allow-Origin, or NULL for none. `origin` may be NULL. */
const char *cors_allowed_origin(const char *policy, const char *origin);

/* Whether that value depends on the origin, which caches must then be told. */
bool cors_varies(const char *policy);

#endif
