/* The HTTP front end, from start-up to the signal that ends it. */
#ifndef ODDWORD_SERVER_SERVE_H
#define ODDWORD_SERVER_SERVE_H

#include "app/settings.h"

/* Returns true after a signal and a drain. Call it before the process has any other thread. */
bool serve(const app_settings *settings, failure *why);

#endif
