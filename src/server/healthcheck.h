/* --healthcheck, for an image that has no curl. */
#ifndef ODDWORD_SERVER_HEALTHCHECK_H
#define ODDWORD_SERVER_HEALTHCHECK_H

#include "app/settings.h"

/* Whether the service at the configured host and port answers /health with a 200. */
bool healthcheck(const app_settings *settings, failure *why);

#endif
