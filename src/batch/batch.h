/* The front end without sockets: requests on standard input, replies on standard output. */
#ifndef ODDWORD_BATCH_BATCH_H
#define ODDWORD_BATCH_BATCH_H

#include "app/settings.h"

/* Answers every request as the POST route `name` does, which has no first slash. False unless all
 * succeeded; the message is then empty if the replies say it all. */
bool batch_run(const char *name, const app_settings *settings, failure *why);

#endif
